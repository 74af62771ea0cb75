import { defineFramework } from "../framework.ts";

export const mediatR = defineFramework({
  name: "MediatR",
  packages: ["MediatR"],
  types: ["MediatR.IMediator", "MediatR.ISender", "MediatR.IRequestHandler", "MediatR.INotificationHandler"],
  roles: { handler: { foundBy: ["AddMediatR"] } },
  messages: {
    isInProcess: true,
    markers: ["MediatR.INotification", "MediatR.IRequest", "MediatR.IBaseRequest", "MediatR.IStreamRequest"],
    handlers: {
      "MediatR.IRequestHandler": "Handle",
      "MediatR.IStreamRequestHandler": "Handle",
      "MediatR.INotificationHandler": "Handle",
      "MediatR.NotificationHandler": "Handle",
      "MediatR.RequestHandler": "Handle",
      "MediatR.AsyncRequestHandler": "Handle",
    },
    senders: [
      { on: ["MediatR.ISender", "MediatR.IPublisher"], methods: ["Send", "CreateStream", "Publish"] },
      // A worker reads the channel, and sends on what it finds there.
      { on: ["System.Threading.Channels.ChannelWriter"], methods: ["WriteAsync", "TryWrite"], isForAnyItem: true },
    ],
  },
});
