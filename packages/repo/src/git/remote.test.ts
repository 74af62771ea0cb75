import { expect, test } from "vitest";
import { webAddressOf } from "./remote.ts";

test.each([
  ["https://x-access-token:s3cret@github.com/acme/shop.git", "github https://github.com/acme/shop"],
  ["git@github.com:acme/shop.git", "github https://github.com/acme/shop"],
  ["git@github.com-work:acme/shop", "github https://github.com/acme/shop"],
  ["ssh://git@ssh.github.com:443/acme/shop.git", "github https://github.com/acme/shop"],
  ["https://acme.ghe.com/acme/shop/", "github https://acme.ghe.com/acme/shop"],
  [
    "https://gitlab.corp.example:8443/a/b/shop.git?private_token=s3cret",
    "gitlab https://gitlab.corp.example:8443/a/b/shop",
  ],
  ["ssh://git@gitlab.corp.example:2222/a/shop.git", "gitlab https://gitlab.corp.example/a/shop"],
  [
    "https://acme@dev.azure.com/acme/My%20Shop/_git/shop",
    "azure-devops https://dev.azure.com/acme/My%20Shop/_git/shop",
  ],
  ["git@ssh.dev.azure.com:v3/acme/Shop/shop", "azure-devops https://dev.azure.com/acme/Shop/_git/shop"],
  ["http://tfs:8080/tfs/Main/Shop/_git/shop", "azure-devops http://tfs:8080/tfs/Main/Shop/_git/shop"],
])("%s is read at %s", (address, expected) => {
  expect(Object.values(webAddressOf(address)).join(" ")).toBe(expected);
});

test.each([
  "/srv/github.com/shop",
  "C:\\repos\\shop",
  "file:///srv/_git/shop",
  "github-work:acme/shop",
  "https://bitbucket.org/acme/shop.git",
  "https://user:12/s3cret@dev.azure.com/acme/Shop/_git/shop",
  "javascript://github.com/%0Aalert(1)",
])("%s gives no link", (address) => {
  expect(webAddressOf(address)).toBeUndefined();
});
