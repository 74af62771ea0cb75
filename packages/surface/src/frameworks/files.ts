import { hasFullName } from "@skillwright/program";
import { shownAddress } from "../effects/address.ts";
import type { Effect, EffectRule, LibraryCall, PassedValue } from "../effects/effect.ts";
import { defineFramework } from "../framework.ts";

const BY_PATH = ["System.IO.File", "System.IO.Directory"];
const INFO = ["System.IO.FileSystemInfo"];
const BLOBS = [
  ...["BlobClient", "BlobContainerClient", "Specialized.BlobBaseClient", "Specialized.BlockBlobClient"].map(
    (name) => `Azure.Storage.Blobs.${name}`,
  ),
  ...["Microsoft.WindowsAzure.Storage", "Microsoft.Azure.Storage"].map((older) => `${older}.Blob.CloudBlockBlob`),
];
const ANSWERS = ["Mvc.ControllerBase", "Mvc.RazorPages.PageModel", "Http.TypedResults", "Http.HttpResponse"].map(
  (name) => `Microsoft.AspNetCore.${name}`,
);
const WRITES = `WriteAllText WriteAllBytes WriteAllLines AppendAllText AppendAllBytes AppendAllLines AppendText Create
  CreateText OpenWrite`;
const READS = "ReadAllText ReadAllBytes ReadAllLines ReadLines OpenRead OpenText";

type Access = Omit<Effect, "name">;
const [READ, WRITE]: [Access, Access] = [{ kind: "file-read" }, { kind: "file-write" }];
const DELETE: Access = { ...WRITE, operation: "delete" };

const at = (path: PassedValue, access: Access, addresses = [path]): Effect => ({
  ...access,
  name: shownAddress(path.text),
  addresses,
});

const accesses = (calls: string, access: Access): EffectRule[] => [
  { on: BY_PATH, calls, gives: ({ argument }) => at(argument(0), access) },
  { on: INFO, calls, gives: ({ receiver }) => at(receiver.madeWith(0), access, [receiver]) },
];

const ofBlob = (calls: string, access: Access): EffectRule => ({
  on: BLOBS,
  calls,
  gives: () => ({ ...access, name: "Azure blob" }),
});

/** Without a `FileAccess`, a file that is opened can be written. */
function opened({ argument }: LibraryCall): Effect {
  const [mode, access] = [argument(1, "mode").constant, argument(2, "access").constant];
  if (access === "Read") return at(argument(0), READ);
  return at(argument(0), { ...WRITE, uncertain: (!access && (!mode || mode === "Open")) || undefined });
}

/** Other overloads take a stream or bytes. */
const ofPath = (on: string[], calls: string, access: Access): EffectRule => ({
  on,
  calls,
  gives: ({ argument }) => (hasFullName(argument(0).type, "System.String") ? at(argument(0), access) : []),
});

export const files = defineFramework({
  name: "Files",
  effects: {
    rules: [
      ...accesses(WRITES, WRITE),
      { on: BY_PATH, calls: "Copy", gives: ({ argument }) => at(argument(0), WRITE, [argument(1)]) },
      {
        on: BY_PATH,
        calls: "Move Replace",
        gives: ({ argument }) => at(argument(0), { ...WRITE, moved: argument(0).operand }, [argument(0), argument(1)]),
      },
      {
        on: INFO,
        calls: "CopyTo MoveTo Replace",
        gives({ method, receiver, argument }) {
          const source = receiver.madeWith(0);
          return at(source, method === "CopyTo" ? WRITE : { ...WRITE, moved: source.operand }, [argument(0)]);
        },
      },
      ...accesses(READS, READ),
      ...accesses("Delete", DELETE),
      { on: BY_PATH, calls: "Open", gives: opened },
      { on: ["System.IO.FileStream"], calls: "new", gives: opened },
      ofPath(["System.IO.StreamWriter"], "new", WRITE),
      ofPath(["System.IO.StreamReader", "Microsoft.AspNetCore.Mvc.PhysicalFileResult"], "new", READ),
      ofPath(ANSWERS, "PhysicalFile SendFile", READ),
      // In ASP.NET Core a controller's `File` goes through a file provider, which keeps to the web root.
      ofPath(["System.Web.Mvc.Controller", "Microsoft.AspNetCore.Http.Results"], "File", READ),
      ofPath(["System.Web.HttpResponse", "System.Web.HttpResponseBase"], "TransmitFile WriteFile", READ),
      ofPath(["System.Web.HttpPostedFile", "System.Web.HttpPostedFileBase"], "SaveAs", WRITE),
      ofBlob("Upload UploadBlob UploadFromStream UploadFromByteArray UploadFromFile UploadText OpenWrite", WRITE),
      ofBlob("Download DownloadTo DownloadContent DownloadStreaming OpenRead", READ),
      ofBlob("Delete DeleteIfExists DeleteBlob DeleteBlobIfExists", DELETE),
    ],
  },
});
