import { defineFramework } from "../framework.ts";

/** It was `HandleCore` before version 5. */
const OF_BASE_CLASS = "Handle HandleCore";

export const mediatR = defineFramework({
  name: "MediatR",
  packages: ["MediatR"],
  types: ["MediatR.IMediator", "MediatR.ISender", "MediatR.IRequestHandler", "MediatR.INotificationHandler"],
  roles: { handler: { foundBy: ["AddMediatR"] } },
  messages: {
    isInProcess: true,
    markers: ["Notification", "Request", "BaseRequest", "StreamRequest", "AsyncRequest", "AsyncNotification"].map(
      (kind) => `MediatR.I${kind}`,
    ),
    handlers: {
      "MediatR.IRequestHandler": "Handle",
      "MediatR.IStreamRequestHandler": "Handle",
      "MediatR.INotificationHandler": "Handle",
      "MediatR.NotificationHandler": OF_BASE_CLASS,
      "MediatR.RequestHandler": OF_BASE_CLASS,
      "MediatR.AsyncRequestHandler": OF_BASE_CLASS,
      // Before version 4.
      "MediatR.IAsyncRequestHandler": "Handle",
      "MediatR.ICancellableAsyncRequestHandler": "Handle",
      "MediatR.IAsyncNotificationHandler": "Handle",
      "MediatR.ICancellableAsyncNotificationHandler": "Handle",
    },
    senders: [
      {
        on: ["MediatR.ISender", "MediatR.IPublisher"],
        methods: ["Send", "CreateStream", "Publish", "SendAsync", "PublishAsync"],
      },
      // A worker reads the channel, and sends on what it finds there.
      { on: ["System.Threading.Channels.ChannelWriter"], methods: ["WriteAsync", "TryWrite"], isForAnyItem: true },
    ],
  },
});
