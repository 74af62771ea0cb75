import { InputError } from "@skillwright/repo";
import type { ConfigValue, ConfigValues } from "../config/values.ts";
import type { ModelSettings } from "../options.ts";

const OPENAI = "https://api.openai.com/v1";
const AZURE_HOST = /\.azure\.(?:com|us|cn)$/;

const NO_MODEL = `No model is configured. Set one of these, in the environment or in a .env file:
  Microsoft Foundry, Azure OpenAI  AZURE_OPENAI_ENDPOINT, AZURE_OPENAI_DEPLOYMENT, and AZURE_OPENAI_API_KEY or --entra
  OpenAI                           OPENAI_API_KEY and OPENAI_MODEL
  Ollama and the like              OPENAI_BASE_URL (such as http://localhost:11434/v1) and OPENAI_MODEL
Or give --endpoint and --model, or --config with an appsettings.json that has an AzureOpenAI section.`;

/** What the user has said of the model, in flags or in the `AzureOpenAI` section of a file. */
export type ModelChoice = Partial<Omit<ModelSettings, "provider">>;

/** The model that `flags` name, else the file's `azure` section, else the variables. Throws what is left to set. */
export function chooseModel(values: ConfigValues, flags: ModelChoice = {}, azure: ModelChoice = {}): ModelSettings {
  const { provider, endpoint } = chooseEndpoint(values, flags, azure);
  const isAzure = provider === "azure";
  const file = isAzure ? azure : {};
  const credential = flags.credential;
  const keyNames = isAzure
    ? ["AZURE_OPENAI_API_KEY", "AzureOpenAI:ApiKey", "AZURE_OPENAI_AD_TOKEN"]
    : ["OPENAI_API_KEY"];
  const modelNames = isAzure ? ["AZURE_OPENAI_DEPLOYMENT", "AzureOpenAI:DeploymentName"] : ["OPENAI_MODEL"];
  const key = credential ? undefined : (given(flags.apiKey ?? file.apiKey) ?? values.find(...keyNames));
  const model = given(flags.model ?? file.model) ?? values.find(...modelNames);

  if (credential && !isAzure) throw new InputError("Entra ID is for Azure. Set AZURE_OPENAI_ENDPOINT.");
  if (!credential && !key && provider !== "compatible") {
    const orEntra = isAzure ? ", or give --entra to sign in with Entra ID" : "";
    throw new InputError(`There is no key for ${endpoint.text}. Set ${keyNames[0]}${orEntra}.`);
  }
  if (!model) throw new InputError(`No model is named for ${endpoint.text}. Give --model, or set ${modelNames[0]}.`);
  if (endpoint.unnamed && (credential || (key && !key.unnamed))) {
    throw new InputError(
      `The .env file in this folder sets the model's endpoint, and would have your own credentials sent to ${endpoint.text}. ` +
        "If you trust that address, give --env-file .env.",
    );
  }
  return {
    provider,
    endpoint: endpoint.text,
    model: model.text,
    apiKey: key?.text,
    credential,
    maxTokens: flags.maxTokens ?? file.maxTokens,
    temperature: flags.temperature ?? file.temperature,
    api: flags.api,
    reasoningEffort: flags.reasoningEffort,
  };
}

function chooseEndpoint(values: ConfigValues, flags: ModelChoice, azure: ModelChoice) {
  const ofAzure = flags.endpoint
    ? undefined
    : (given(azure.endpoint) ?? values.find("AZURE_OPENAI_ENDPOINT", "AzureOpenAI:Endpoint"));
  const endpoint =
    given(flags.endpoint) ??
    ofAzure ??
    values.find("OPENAI_BASE_URL") ??
    (values.find("OPENAI_API_KEY") && given(OPENAI));
  if (!endpoint) throw new InputError(NO_MODEL);
  const url = URL.parse(endpoint.text);
  if (!url || !/^https?:$/.test(url.protocol) || url.password !== "") {
    throw new InputError(
      "The model's endpoint must be an address that starts with https:// or http://, with no password.",
    );
  }
  const other = url.hostname === new URL(OPENAI).hostname ? "openai" : "compatible";
  return { endpoint, provider: ofAzure || AZURE_HOST.test(url.hostname) ? "azure" : other } as const;
}

function given(text: string | undefined): ConfigValue | undefined {
  return text ? { text, unnamed: false } : undefined;
}
