import { wordsOf } from "@skillwright/secrets";
import { imageName, type Placement } from "../deployment/placement.ts";
import type { Store } from "./manifest.ts";

export interface StoreEngine {
  engine: string;
  kind: Store["kind"];
  /** It is found in the words of an image, a URL's scheme, a package or a settings key. */
  sign: RegExp;
  /** The packages with which a service keeps its own data in one that more often just takes its logs. */
  clients?: RegExp;
  /** Its address is a plain URL. */
  isOverHttp?: boolean;
  /** The methods and the classes of packages that connect to it. */
  openers?: readonly string[];
}

export const ENGINES: readonly StoreEngine[] = [
  { engine: "Redis", kind: "cache", sign: /\b(?:rediss?|valkey|garnet)\b/ },
  {
    ...{ engine: "RabbitMQ", kind: "broker", sign: /\b(?:rabbit ?(?:mq)?|amqps?)\b/ },
    openers: [
      ...["UsingRabbitMq", "CreateUsingRabbitMq", "UseRabbitMq", "UseRabbitMQ"],
      ...["RabbitHutch.CreateBus", "RegisterEasyNetQ", "AddEasyNetQ", "QueueDeclare", "QueueDeclareAsync"],
      ...["BasicPublish", "BasicPublishAsync", "BasicConsume", "BasicConsumeAsync"],
    ],
  },
  { engine: "Kafka", kind: "broker", sign: /\b(?:kafka|bootstrap servers)\b/, openers: ["UsingKafka", "UseKafka"] },
  {
    engine: "Azure Service Bus",
    kind: "broker",
    sign: /\b(?:sb|azure service ?bus)\b/,
    openers: ["ServiceBusClient", "UsingAzureServiceBus", "UseAzureServiceBus"],
  },
  {
    engine: "MQTT",
    kind: "broker",
    sign: /\b(?:mqtts?|mosquitto|emqx|hivemq)\b/,
    openers: ["CreateMqttClient", "CreateManagedMqttClient"],
  },
  { engine: "NATS", kind: "broker", sign: /\bnats\b/ },
  { engine: "MongoDB", kind: "database", sign: /\bmongo ?(?:db)?\b/, openers: ["MongoClient"] },
  { engine: "Cosmos DB", kind: "database", sign: /\bcosmos ?(?:db)?\b/, openers: ["CosmosClient", "UseCosmos"] },
  { engine: "RavenDB", kind: "database", sign: /\braven ?db\b/, isOverHttp: true },
  {
    engine: "PostgreSQL",
    kind: "database",
    sign: /\b(?:postgres(?:ql)?|postgis|pgvector|npgsql|marten)\b/,
    openers: ["UseNpgsql", "NpgsqlConnection"],
  },
  {
    engine: "MySQL",
    kind: "database",
    sign: /\b(?:my ?sql|maria ?db)\b/,
    openers: ["UseMySql", "UseMySQL", "MySqlConnection"],
  },
  {
    engine: "SQL Server",
    kind: "database",
    sign: /\b(?:mssql|sql ?server|azure sql|sql client)\b/,
    openers: ["UseSqlServer", "UseAzureSql", "SqlConnection"],
  },
  { engine: "Oracle", kind: "database", sign: /\boracle\b/, openers: ["UseOracle", "OracleConnection"] },
  { engine: "EventStoreDB", kind: "database", sign: /\b(?:esdb|kurrent ?(?:db)?)\b|^event ?store(?: eventstore)?$/ },
  {
    // Logstash and Kibana come from the same registry, `docker.elastic.co`.
    ...{ engine: "Elasticsearch", kind: "database", sign: /\belastic(?! co\b) ?(?:search)?\b/ },
    isOverHttp: true,
    clients: /^(?:NEST|(?:Aspire\.)?Elastic\.Clients\.Elasticsearch)$/i,
  },
];

export function engineIn(text: string): StoreEngine | undefined {
  return ENGINES.find(({ sign }) => sign.test(wordsOf(text)));
}

/** The one that the repository starts, which is what a developer's machine has. */
export function startedOf({ sign }: StoreEngine, placements: readonly Placement[]): Placement | undefined {
  return placements.find(({ runs, project }) => !project && sign.test(wordsOf(imageName(runs))));
}
