# Questions with known answers, for comparing an assistant that has Skillwright with one that has only a shell.
# The facts are model-labelled, from reading each repository at its commit. Evidence is a line at that commit,
# before any patch. For a task that writes files, it is the line that the new files should follow.

- id: debt-worst-problems
  skill: tech-debt-assessor
  repositories:
    - folder: run-aspnetcore-microservices
      github: aspnetrun/run-aspnetcore-microservices
      commit: 7e43d808f50f59fb9ba595469143b0c0ae981961
  question: We are taking over this shop and want to put it in front of real customers. What are its worst problems? Give me ten at most, worst first, with where each is.
  facts:
    - statement: No service and not the gateway authenticates callers, so anyone can change or delete products, baskets and orders.
      evidence:
        - src/Services/Catalog/Catalog.API/Products/DeleteProduct/DeleteProductEndpoint.cs:11
        - src/Services/Ordering/Ordering.API/Endpoints/DeleteOrder.cs:17
        - src/ApiGateways/YarpApiGateway/appsettings.json:25
    - statement: Checkout ignores the basket. Every order gets the same two hard-coded products, quantities and prices.
      evidence:
        - src/Services/Ordering/Ordering.Application/Orders/EventHandlers/Integration/BasketCheckoutEventHandler.cs:36
    - statement: The basket takes each item's price from the caller and never checks it against the catalog.
      evidence:
        - src/Services/Basket/Basket.API/Basket/StoreBasket/StoreBasketHandler.cs:23
        - src/Services/Basket/Basket.API/Basket/StoreBasket/StoreBasketEndpoints.cs:10
    - statement: The discount is subtracted again each time that the basket is stored, so prices fall with every item added.
      evidence:
        - src/Services/Basket/Basket.API/Basket/StoreBasket/StoreBasketHandler.cs:36
        - src/WebApps/Shopping.Web/Pages/ProductList.cshtml.cs:48
    - statement: The full card number and CVV are stored in clear text, and the order queries return them.
      evidence:
        - src/Services/Ordering/Ordering.Infrastructure/Data/Configurations/OrderConfiguration.cs:107
        - src/Services/Ordering/Ordering.Application/Extensions/OrderExtensions.cs:12
    - statement: The logging behaviour writes whole requests to the log, card details included.
      evidence:
        - src/BuildingBlocks/BuildingBlocks/Behaviors/LoggingBehavior.cs:14
    - statement: Checkout publishes its event and deletes the basket with no outbox, and the consumer is not idempotent, so a failure or a redelivery loses or doubles an order.
      evidence:
        - src/Services/Basket/Basket.API/Basket/CheckoutBasket/CheckoutBasketHandler.cs:41
        - src/Services/Ordering/Ordering.Application/Orders/EventHandlers/Integration/BasketCheckoutEventHandler.cs:24
    - statement: The web site checks every visitor out as one hard-coded customer.
      evidence:
        - src/WebApps/Shopping.Web/Pages/Checkout.cshtml.cs:30
    - statement: Basket accepts any TLS certificate from the Discount service, in every environment.
      evidence:
        - src/Services/Basket/Basket.API/Program.cs:46
    - statement: Database or broker passwords are committed, among them that of SQL Server's sa.
      evidence:
        - src/Services/Ordering/Ordering.API/appsettings.json:3
        - src/docker-compose.override.yml:38

- id: debt-where-to-refactor
  skill: tech-debt-assessor
  repositories:
    - folder: jellyfin
      github: jellyfin/jellyfin
      commit: c3ed1407ca698b0905de99da87b67415e6a62dbd
  question: We have one quarter for refactoring. Judging by the code and its last twelve months of commits, which five or six classes cost us most, and what exactly is wrong with each?
  facts:
    - statement: LibraryManager is named as both very large (about 4,000 lines) and among the most often changed (57 commits in the year before the last commit).
      evidence:
        - Emby.Server.Implementations/Library/LibraryManager.cs:140
    - statement: LibraryManager has too many dependencies. Its constructor takes 25.
      evidence:
        - Emby.Server.Implementations/Library/LibraryManager.cs:140
    - statement: EncodingHelper is named as the largest class, at about 8,000 lines, and it still changes often (33 commits).
      evidence:
        - MediaBrowser.Controller/MediaEncoding/EncodingHelper.cs:2089
    - statement: A very long method of EncodingHelper is named, such as GetVideoQualityParam or one of the filter builders for each kind of hardware.
      evidence:
        - MediaBrowser.Controller/MediaEncoding/EncodingHelper.cs:2089
        - MediaBrowser.Controller/MediaEncoding/EncodingHelper.cs:4455
    - statement: BaseItemRepository is named as the most often changed class, or one of them. It is about 3,200 lines in five partial files.
      evidence:
        - Jellyfin.Server.Implementations/Item/BaseItemRepository.cs:1
    - statement: BaseItemRepository.TranslateQuery is one method of about 1,200 lines.
      evidence:
        - Jellyfin.Server.Implementations/Item/BaseItemRepository.TranslateQuery.cs:51
    - statement: BaseItem (about 3,000 lines) is named, and it reaches its services through static settable properties.
      evidence:
        - MediaBrowser.Controller/Entities/BaseItem.cs:490
    - statement: Folder is named as large (about 2,000 lines) and often changed (41 commits).
      evidence:
        - MediaBrowser.Controller/Entities/Folder.cs:1

- id: debt-fleet-security
  skill: tech-debt-assessor
  repositories:
    - folder: eShopOnWeb
      github: dotnet-architecture/eShopOnWeb
      commit: 2414014bfa0f4d2021b5bc9061429a98d232f440
    - folder: eShopModernizing
      github: dotnet-architecture/eShopModernizing
      commit: 63bc9ec4414d7e281dc9f9d7bdcf70030950457d
    - folder: Serverless-microservices-reference-architecture
      github: Azure-Samples/Serverless-microservices-reference-architecture
      commit: 6d7e6ac2b156b4da018e14a7d4e4d9a4bd4e41d8
  question: These three repositories are ours, and a security audit is coming. In each of them, what can an outsider read or change that they should not, and which secrets are committed? Tell me what to fix first.
  facts:
    - statement: eShopOnWeb signs and checks its API tokens with a key that is in the source, so anyone can make an administrator's token.
      evidence:
        - eShopOnWeb/src/ApplicationCore/Constants/AuthorizationConstants.cs:11
        - eShopOnWeb/src/PublicApi/Program.cs:54
    - statement: eShopOnWeb seeds an administrator with a committed password in every environment.
      evidence:
        - eShopOnWeb/src/Infrastructure/Identity/AppIdentityDbContextSeed.cs:25
        - eShopOnWeb/src/Web/Program.cs:133
    - statement: In eShopOnWeb any signed-in user can read any order, because the handler ignores the user's name.
      evidence:
        - eShopOnWeb/src/Web/Features/OrderDetails/GetOrderDetailsHandler.cs:21
    - statement: In eShopModernizing the legacy MVC application creates, edits and deletes catalog items with no authorization.
      evidence:
        - eShopModernizing/eShopLegacyMVCSolution/src/eShopLegacyMVC/Controllers/CatalogController.cs:60
        - eShopModernizing/eShopLegacyMVCSolution/src/eShopLegacyMVC/Controllers/CatalogController.cs:132
    - statement: The modernized MVC application guards its catalog writes, but leaves the picture upload open.
      evidence:
        - eShopModernizing/eShopModernizedMVCSolution/src/eShopModernizedMVC/Controllers/PicController.cs:25
        - eShopModernizing/eShopModernizedMVCSolution/src/eShopModernizedMVC/Controllers/CatalogController.cs:70
    - statement: eShopModernizing commits the sa password in its Kubernetes or compose files.
      evidence:
        - eShopModernizing/Kubernetes/eShopModernizedNTier-WCF-K8s/eshop-wcf-container-deployment.yml:25
    - statement: The ride-share orchestrator's HTTP functions, which start, acknowledge and terminate trips, are anonymous and check no token.
      evidence:
        - Serverless-microservices-reference-architecture/dotnet/ServerlessMicroservices.FunctionApp.Orchestrators/TripManagerOrchestratorTriggers.cs:38
        - Serverless-microservices-reference-architecture/dotnet/ServerlessMicroservices.FunctionApp.Orchestrators/TripManagerOrchestratorTriggers.cs:89
    - statement: The ride-share driver, passenger and trip functions check a token in code, but only when the EnableAuth setting is true. Without the setting they are open.
      evidence:
        - Serverless-microservices-reference-architecture/dotnet/ServerlessMicroservices.Shared/Helpers/Utilities.cs:74
        - Serverless-microservices-reference-architecture/dotnet/ServerlessMicroservices.Shared/Services/SettingService.cs:78
    - statement: POST triptestparameters lets anyone overwrite a blob, whatever EnableAuth says.
      evidence:
        - Serverless-microservices-reference-architecture/dotnet/ServerlessMicroservices.FunctionApp.Trips/TripFunctions.cs:281

- id: explain-order-flow
  skill: code-explainer
  repositories:
    - folder: eShop
      github: dotnet/eShop
      commit: 5624ad564d1602a927879df32a79b94522eb6101
  question: What happens, end to end, from the moment a customer places an order on the web site until it is paid? I need the services, the messages between them, and the ways it can end up cancelled.
  facts:
    - statement: WebApp posts to Ordering.API's /api/orders, which sends a CreateOrderCommand. The order starts as Submitted.
      evidence:
        - src/WebApp/Services/BasketState.cs:107
        - src/Ordering.API/Apis/OrdersApi.cs:17
        - src/Ordering.Domain/AggregatesModel/OrderAggregate/Order.cs:57
    - statement: Ordering publishes OrderStartedIntegrationEvent, on which Basket.API deletes the basket.
      evidence:
        - src/Ordering.API/Application/Commands/CreateOrderCommandHandler.cs:32
        - src/Basket.API/Extensions/Extensions.cs:19
    - statement: Ordering saves its integration events in an outbox and sends them to RabbitMQ after the transaction commits.
      evidence:
        - src/Ordering.API/Application/Behaviors/TransactionBehavior.cs:52
    - statement: OrderProcessor polls the ordering database for Submitted orders older than the grace period, and publishes GracePeriodConfirmedIntegrationEvent.
      evidence:
        - src/OrderProcessor/Services/GracePeriodManagerService.cs:55
        - src/OrderProcessor/Services/GracePeriodManagerService.cs:72
    - statement: Ordering moves the order to AwaitingValidation. Catalog.API then checks the stock and answers with a confirmed or a rejected event.
      evidence:
        - src/Ordering.Domain/AggregatesModel/OrderAggregate/Order.cs:104
        - src/Catalog.API/IntegrationEvents/EventHandling/OrderStatusChangedToAwaitingValidationIntegrationEventHandler.cs:27
    - statement: On StockConfirmed, PaymentProcessor only simulates a payment. The PaymentSucceeded setting decides which event it publishes.
      evidence:
        - src/PaymentProcessor/IntegrationEvents/EventHandling/OrderStatusChangedToStockConfirmedIntegrationEventHandler.cs:21
    - statement: Catalog.API takes the units out of stock only when the order is paid.
      evidence:
        - src/Catalog.API/IntegrationEvents/EventHandling/OrderStatusChangedToPaidIntegrationEventHandler.cs:17
    - statement: Webhooks.API also consumes the paid event, and calls its subscribers.
      evidence:
        - src/Webhooks.API/Extensions/Extensions.cs:23
    - statement: WebApp subscribes to the status events to refresh what the customer sees.
      evidence:
        - src/WebApp/Extensions/Extensions.cs:45
    - statement: An order is cancelled in three ways, which are rejected stock, a failed payment, and PUT /api/orders/cancel before it is paid.
      evidence:
        - src/Ordering.Domain/AggregatesModel/OrderAggregate/Order.cs:142
        - src/Ordering.Domain/AggregatesModel/OrderAggregate/Order.cs:155
        - src/Ordering.API/Extensions/Extensions.cs:58

- id: explain-account-deletion
  skill: code-explainer
  repositories:
    - folder: bitwarden
      github: bitwarden/server
      commit: ac309aa19ed351406a56032d5f26a7a9a99f4abd
  question: Legal wants to know every way in which a user's account can be permanently deleted. Which HTTP routes end in deleting the user record, who may call each, and do they all make the same checks and clean up the same things?
  facts:
    - statement: DELETE /accounts deletes the caller's own account after verifying their secret, and refuses an account that an organization has claimed.
      evidence:
        - src/Api/Auth/Controllers/AccountsController.cs:570
        - src/Api/Auth/Controllers/AccountsController.cs:587
    - statement: POST /accounts/delete-recover-token is anonymous and deletes the account on an emailed token.
      evidence:
        - src/Api/Auth/Controllers/AccountsController.cs:621
        - src/Core/Services/Implementations/UserService.cs:285
    - statement: On that path the claimed-account check is made when the email is asked for, and not again when the token is used.
      evidence:
        - src/Core/Services/Implementations/UserService.cs:302
    - statement: DELETE /organizations/{orgId}/users/{id}/delete-account and the bulk delete-account let someone who may manage users delete claimed accounts.
      evidence:
        - src/Api/AdminConsole/Controllers/OrganizationUsersController.cs:632
        - src/Api/AdminConsole/Controllers/OrganizationUsersController.cs:660
    - statement: Deprecated POST routes do the same as the DELETE routes, for one's own account and for an organization's.
      evidence:
        - src/Api/Auth/Controllers/AccountsController.cs:607
        - src/Api/AdminConsole/Controllers/OrganizationUsersController.cs:652
    - statement: The Admin portal's UsersController.Delete deletes a user, given the User_Delete permission.
      evidence:
        - src/Admin/Controllers/UsersController.cs:197
    - statement: The Admin portal calls the repository directly, so it skips the sole-owner checks and does not cancel the subscription.
      evidence:
        - src/Admin/Controllers/UsersController.cs:203
    - statement: UserService.DeleteAsync refuses the sole owner of an organization or a provider, except that it deletes a one-member organization that is disabled or has no subscription.
      evidence:
        - src/Core/Services/Implementations/UserService.cs:225
        - src/Core/Services/Implementations/UserService.cs:255
    - statement: The organization's path has its own validator and calls DeleteManyAsync, not UserService.DeleteAsync. It too cancels premium and logs the user out.
      evidence:
        - src/Core/AdminConsole/OrganizationFeatures/OrganizationUsers/DeleteClaimedAccount/DeleteClaimedOrganizationUserAccountCommand.cs:46
        - src/Core/AdminConsole/OrganizationFeatures/OrganizationUsers/DeleteClaimedAccount/DeleteClaimedOrganizationUserAccountCommand.cs:117

- id: explain-invoice-expiry
  skill: code-explainer
  repositories:
    - folder: btcpayserver
      github: btcpayserver/btcpayserver
      commit: 03345c2886a58ea4d2f603cb6554b2e3f5d690a4
  question: What makes an invoice expire, and what else in the server reacts when it does? Also, what happens if the money arrives afterwards?
  facts:
    - statement: InvoiceWatcher waits on a timer for each invoice, set when the invoice is created and again for pending invoices at startup.
      evidence:
        - BTCPayServer/HostedServices/InvoiceWatcher.cs:204
        - BTCPayServer/HostedServices/InvoiceWatcher.cs:249
        - BTCPayServer/HostedServices/InvoiceWatcher.cs:260
    - statement: Only an invoice that is still New expires. Its status is saved, and an InvoiceEvent is published on the in-process EventAggregator.
      evidence:
        - BTCPayServer/HostedServices/InvoiceWatcher.cs:81
        - BTCPayServer/HostedServices/InvoiceWatcher.cs:305
    - statement: A partly paid invoice also raises ExpiredPaidPartial.
      evidence:
        - BTCPayServer/HostedServices/InvoiceWatcher.cs:88
    - statement: AppInventoryUpdaterHostedService puts the invoice's items back into the app's inventory.
      evidence:
        - BTCPayServer/HostedServices/AppInventoryUpdaterHostedService.cs:36
    - statement: The store's InvoiceExpired webhooks are sent, through InvoiceTriggerProvider.
      evidence:
        - BTCPayServer/Plugins/Webhooks/TriggerProviders/InvoiceTriggerProvider.cs:158
        - BTCPayServer/Plugins/Webhooks/HostedServices/WebhookProviderHostedService.cs:53
    - statement: The same event triggers the store's email rules.
      evidence:
        - BTCPayServer/Plugins/Webhooks/HostedServices/WebhookProviderHostedService.cs:61
        - BTCPayServer/Plugins/Emails/HostedServices/EmailRuleProcessorSender.cs:56
    - statement: BitpayIPNSender sends an IPN if the invoice asked for full or extended notifications.
      evidence:
        - BTCPayServer/Plugins/Bitpay/BitpayIPNSender.cs:268
        - BTCPayServer/Plugins/Bitpay/BitpayIPNSender.cs:290
    - statement: InvoiceEventSaverService writes the event to the invoice's log.
      evidence:
        - BTCPayServer/HostedServices/InvoiceEventSaverService.cs:21
    - statement: Store users get a notification for an expiry with a partial payment and for a late payment, but not for a plain expiry.
      evidence:
        - BTCPayServer/Services/Notifications/Blobs/InvoiceEventNotification.cs:78
    - statement: A full payment that comes late leaves the invoice Expired, marks it PaidLate and raises PaidAfterExpiration.
      evidence:
        - BTCPayServer/HostedServices/InvoiceWatcher.cs:118

- id: review-renames
  skill: code-review
  repositories:
    - folder: eShop
      github: dotnet/eShop
      commit: 5624ad564d1602a927879df32a79b94522eb6101
  patch: eshop-renames.patch
  question: Please review branch `change` against `base`. It is only a naming clean-up, and it compiles. Can I merge it?
  facts:
    - statement: The answer is that it must not be merged as it is.
      evidence:
        - src/Ordering.Domain/AggregatesModel/OrderAggregate/OrderStatus.cs:8
    - statement: The status is stored by name and OrderProcessor's SQL still looks for 'Submitted', so new orders never leave the grace period.
      evidence:
        - src/Ordering.Infrastructure/EntityConfigurations/OrderEntityTypeConfiguration.cs:20
        - src/OrderProcessor/Services/GracePeriodManagerService.cs:72
    - statement: Rows already stored as 'Submitted' no longer match the enum, and there is no migration.
      evidence:
        - src/Ordering.Infrastructure/EntityConfigurations/OrderEntityTypeConfiguration.cs:20
    - statement: The mobile client compares the status with "Submitted", and no longer recognises such an order.
      evidence:
        - src/ClientApp/ViewModels/OrderDetailViewModel.cs:38
    - statement: Catalog.API has its own OrderStockItem with Units, which now arrives as 0, so the stock check always passes.
      evidence:
        - src/Catalog.API/IntegrationEvents/EventHandling/OrderStatusChangedToAwaitingValidationIntegrationEventHandler.cs:20
    - statement: The paid event carries the same type, so RemoveStock(0) throws and stock is never reduced.
      evidence:
        - src/Catalog.API/IntegrationEvents/EventHandling/OrderStatusChangedToPaidIntegrationEventHandler.cs:17
        - src/Catalog.API/Model/CatalogItem.cs:69
    - statement: Webhooks.API also reads those items, so its order-paid webhooks report 0 units.
      evidence:
        - src/Webhooks.API/IntegrationEvents/OrderStatusChangedToPaidIntegrationEvent.cs:3
    - statement: Events are routed by type name and Ordering still subscribes to OrderPaymentSucceededIntegrationEvent, so no order becomes Paid.
      evidence:
        - src/EventBusRabbitMQ/RabbitMQEventBus.cs:33
        - src/Ordering.API/Extensions/Extensions.cs:59

- id: review-household
  skill: code-review
  repositories:
    - folder: jellyfin
      github: jellyfin/jellyfin
      commit: c3ed1407ca698b0905de99da87b67415e6a62dbd
  patch: jellyfin-household.patch
  question: Review branch `change` against `base`. It should let people in one household see what the others are watching, and pick their own profile picture. What else does it affect?
  facts:
    - statement: Every signed-in account has the User or the Administrator role, so GetUserId now lets anyone act as anyone. There is no household in the check.
      evidence:
        - Jellyfin.Api/Auth/CustomAuthenticationHandler.cs:53
        - Jellyfin.Api/Helpers/RequestHelpers.cs:79
    - statement: The helper guards far more than viewing. It has about 80 calls in nearly 30 files.
      evidence:
        - Jellyfin.Api/Helpers/RequestHelpers.cs:79
    - statement: POST /QuickConnect/Authorize relies on it, so any user can sign a device in as an administrator.
      evidence:
        - Jellyfin.Api/Controllers/QuickConnectController.cs:110
        - Emby.Server.Implementations/QuickConnect/QuickConnectManager.cs:154
    - statement: Users can now change one another's data, such as played state, favourites, ratings or display preferences.
      evidence:
        - Jellyfin.Api/Controllers/PlaystateController.cs:81
        - Jellyfin.Api/Controllers/UserLibraryController.cs:225
        - Jellyfin.Api/Controllers/DisplayPreferencesController.cs:121
    - statement: By passing another user's id, a restricted account can browse with that user's library access and parental limits.
      evidence:
        - Jellyfin.Api/Controllers/UserLibraryController.cs:86
    - statement: The second edit makes EnableUserPreferenceAccess have no effect at all, since only the user or an administrator gets that far.
      evidence:
        - Jellyfin.Api/Helpers/RequestHelpers.cs:100
        - Jellyfin.Api/Helpers/RequestHelpers.cs:111
    - statement: A locked-down account can therefore change or reset its own password, and edit its name and configuration, not only its picture.
      evidence:
        - Jellyfin.Api/Controllers/UserController.cs:286
        - Jellyfin.Api/Controllers/UserController.cs:367
        - Jellyfin.Api/Controllers/UserController.cs:482
    - statement: The existing test GetUserId_IsUser will fail.
      evidence:
        - tests/Jellyfin.Api.Tests/Helpers/RequestHelpersTests.cs:96

- id: scaffold-service
  skill: new-service-scaffolding
  repositories:
    - folder: run-aspnetcore-microservices
      github: aspnetrun/run-aspnetcore-microservices
      commit: 7e43d808f50f59fb9ba595469143b0c0ae981961
  question: "Add a Reviews service, built like Catalog and with its own database, with one endpoint to start with: POST /reviews, taking a product id, a rating from 1 to 5 and a text. Wire it in everywhere that the other services are."
  facts:
    - statement: There is a project under src/Services/Reviews that targets net8.0 and references BuildingBlocks, with Carter and Marten at Catalog's versions.
      evidence:
        - src/Services/Catalog/Catalog.API/Catalog.API.csproj:4
        - src/Services/Catalog/Catalog.API/Catalog.API.csproj:16
    - statement: Program.cs sets up MediatR with both behaviours, the validators, Carter, Marten, the exception handler and /health.
      evidence:
        - src/Services/Catalog/Catalog.API/Program.cs:8
    - statement: A feature folder holds a Carter module for POST /reviews and a command handler that stores a review.
      evidence:
        - src/Services/Catalog/Catalog.API/Products/CreateProduct/CreateProductEndpoint.cs:11
    - statement: A FluentValidation validator keeps the rating between 1 and 5.
      evidence:
        - src/Services/Catalog/Catalog.API/Program.cs:14
    - statement: The project is in eshop-microservices.sln, with build configurations.
      evidence:
        - src/eshop-microservices.sln:1
    - statement: It has a Dockerfile whose paths and entry point are its own.
      evidence:
        - src/Services/Catalog/Catalog.API/Dockerfile:12
    - statement: docker-compose.yml has the service, a Postgres container with an image, and that container's volume.
      evidence:
        - src/docker-compose.yml:4
        - src/docker-compose.yml:19
        - src/docker-compose.yml:55
    - statement: The override file gives both containers host ports that are not taken, and points the service at its own database.
      evidence:
        - src/docker-compose.override.yml:4
        - src/docker-compose.override.yml:54
    - statement: The YARP gateway has a route and a cluster for it.
      evidence:
        - src/ApiGateways/YarpApiGateway/appsettings.json:11
        - src/ApiGateways/YarpApiGateway/appsettings.json:35
    - statement: Nothing of Catalog's is left in the new files, such as its product features, seed data, database name or UserSecretsId.
      evidence:
        - src/Services/Catalog/Catalog.API/Catalog.API.csproj:7
        - src/Services/Catalog/Catalog.API/Program.cs:24

- id: scaffold-endpoint
  skill: new-service-scaffolding
  repositories:
    - folder: dotnet-starter-kit
      github: fullstackhero/dotnet-starter-kit
      commit: 6bdf55f03268f61d3162325f64886cb0e02d18cf
  question: "Add an endpoint to the Tickets module that escalates a ticket: it raises the priority by one step, is refused for resolved or closed tickets, and has its own permission. Do it the way the other ticket actions are done, so that our architecture tests still pass."
  facts:
    - statement: The command is a sealed record in the Contracts project, under v1/Tickets, and implements Mediator's ICommand.
      evidence:
        - src/Modules/Tickets/Modules.Tickets.Contracts/v1/Tickets/AssignTicketCommand.cs:10
    - statement: A sealed handler in its own folder under Features/v1/Tickets returns a ValueTask, throws NotFoundException for a missing ticket, and saves.
      evidence:
        - src/Modules/Tickets/Modules.Tickets/Features/v1/Tickets/AssignTicket/AssignTicketCommandHandler.cs:9
    - statement: The rule is a method of Ticket, which answers 409 for a resolved or closed ticket and never goes past Critical.
      evidence:
        - src/Modules/Tickets/Modules.Tickets/Domain/Ticket.cs:230
        - src/Modules/Tickets/Modules.Tickets.Contracts/Dtos/TicketPriority.cs:11
    - statement: The command has a validator, as the architecture tests demand.
      evidence:
        - src/Tests/Architecture.Tests/HandlerValidatorPairingTests.cs:52
    - statement: A static endpoint class maps a POST under /tickets/{ticketId:guid}, with a name, a summary, RequirePermission and WithIdempotency.
      evidence:
        - src/Modules/Tickets/Modules.Tickets/Features/v1/Tickets/CloseTicket/CloseTicketEndpoint.cs:16
    - statement: TicketsModule maps the endpoint.
      evidence:
        - src/Modules/Tickets/Modules.Tickets/TicketsModule.cs:78
    - statement: The permission is both a constant and an entry in TicketsPermissions.All.
      evidence:
        - src/Modules/Tickets/Modules.Tickets.Contracts/Authorization/TicketsPermissions.cs:18
        - src/Modules/Tickets/Modules.Tickets.Contracts/Authorization/TicketsPermissions.cs:32
    - statement: The test of endpoint names does not know the verb Escalate, so either the verb is added to it or the class starts with a verb that it allows.
      evidence:
        - src/Tests/Architecture.Tests/EndpointConventionTests.cs:212

- id: upgrade-one
  skill: dotnet-upgrade
  repositories:
    - folder: eShopOnWeb
      github: dotnet-architecture/eShopOnWeb
      commit: 2414014bfa0f4d2021b5bc9061429a98d232f440
  question: Plan the upgrade of this repository to .NET 10. List every file that has to change and the packages that need attention, and say in what order to do it. Don't change anything yet.
  facts:
    - statement: All ten projects take net8.0 from one line of Directory.Packages.props, not from their project files.
      evidence:
        - Directory.Packages.props:4
    - statement: global.json pins the .NET 8 SDK and must change.
      evidence:
        - global.json:3
    - statement: The ASP.NET Core, EF Core and extensions packages move to 10 through the version properties in Directory.Packages.props.
      evidence:
        - Directory.Packages.props:5
    - statement: The Dockerfiles of both Web and PublicApi use 8.0 images.
      evidence:
        - src/Web/Dockerfile:10
        - src/PublicApi/Dockerfile:3
    - statement: Both GitHub workflows install .NET 8.
      evidence:
        - .github/workflows/dotnetcore.yml:15
        - .github/workflows/richnav.yml:15
    - statement: The App Service runtime in the Bicep file is 8.0.
      evidence:
        - infra/main.bicep:57
    - statement: The dev container's image is 8.0.
      evidence:
        - .devcontainer/devcontainer.json:5
    - statement: The dotnet-ef tool is pinned at 8.0.0.
      evidence:
        - src/Web/.config/dotnet-tools.json:6
    - statement: The System.Text.Json 8.0.3 reference must be raised or removed.
      evidence:
        - Directory.Packages.props:51
    - statement: At least one abandoned package that is in use is named, out of AutoMapper.Extensions.Microsoft.DependencyInjection, BlazorInputFile and BuildBundlerMinifier.
      evidence:
        - Directory.Packages.props:19
        - Directory.Packages.props:20
        - Directory.Packages.props:22

- id: upgrade-fleet
  skill: dotnet-upgrade
  repositories:
    - folder: eShop
      github: dotnet/eShop
      commit: 5624ad564d1602a927879df32a79b94522eb6101
    - folder: run-aspnetcore-microservices
      github: aspnetrun/run-aspnetcore-microservices
      commit: 7e43d808f50f59fb9ba595469143b0c0ae981961
    - folder: eShopModernizing
      github: dotnet-architecture/eShopModernizing
      commit: 63bc9ec4414d7e281dc9f9d7bdcf70030950457d
    - folder: Serverless-microservices-reference-architecture
      github: Azure-Samples/Serverless-microservices-reference-architecture
      commit: 6d7e6ac2b156b4da018e14a7d4e4d9a4bd4e41d8
  question: As of January 2027, which of these repositories run on a .NET that is out of support? For each, what stands in the way of .NET 10, and which should we do first?
  facts:
    - statement: eShop is already on .NET 10 and needs no upgrade.
      evidence:
        - eShop/global.json:3
    - statement: run-aspnetcore-microservices is on .NET 8, whose support ended in November 2026.
      evidence:
        - run-aspnetcore-microservices/src/Services/Catalog/Catalog.API/Catalog.API.csproj:4
    - statement: It is the easy one, with no structural blocker. Its eleven project files, its packages and its Docker images need new versions.
      evidence:
        - run-aspnetcore-microservices/src/Services/Catalog/Catalog.API/Dockerfile:3
    - statement: The ride-share repository is on .NET 6, which is out of support.
      evidence:
        - Serverless-microservices-reference-architecture/dotnet/ServerlessMicroservices.FunctionApp.Trips/ServerlessMicroservices.FunctionApp.Trips.csproj:3
    - statement: Its four function apps use the in-process model, and must move to the isolated worker to run on .NET 10.
      evidence:
        - Serverless-microservices-reference-architecture/dotnet/ServerlessMicroservices.FunctionApp.Trips/ServerlessMicroservices.FunctionApp.Trips.csproj:12
        - Serverless-microservices-reference-architecture/bicep/modules/functions.bicep:10
    - statement: In eShopModernizing the projects on .NET Framework 4.6.1 are out of support, while those on 4.7 to 4.7.2 are still supported.
      evidence:
        - eShopModernizing/eShopLegacyNTier/src/eShopWCFService/eShopWCFService.csproj:15
        - eShopModernizing/eShopLegacyMVCSolution/src/eShopLegacyMVC/eShopLegacyMVC.csproj:19
    - statement: One WinForms project of eShopModernizing is on net6.0-windows, which is out of support.
      evidence:
        - eShopModernizing/eShopModernizedNTier/src/eShopWinForms/eShopWinForms.csproj:5
    - statement: Its Web Forms applications have no counterpart in .NET 10 and need rewriting, and its System.Web MVC applications need porting.
      evidence:
        - eShopModernizing/eShopLegacyWebFormsSolution/src/eShopLegacyWebForms/eShopLegacyWebForms.csproj:19
        - eShopModernizing/eShopLegacyMVCSolution/src/eShopLegacyMVC/eShopLegacyMVC.csproj:19
    - statement: Its WCF services need CoreWCF or another protocol.
      evidence:
        - eShopModernizing/eShopLegacyNTier/src/eShopWCFService/ICatalogService.cs:12
    - statement: It uses BinaryFormatter, which no longer works from .NET 9 on.
      evidence:
        - eShopModernizing/eShopLegacyMVCSolution/eShopLegacy.Utilities/Serializing.cs:11

- id: debt-back-end
  skill: tech-debt-assessor
  repositories:
    - folder: eShop
      github: dotnet/eShop
      commit: 5624ad564d1602a927879df32a79b94522eb6101
  question: Before we build our own shop on this code, what are the most serious problems in its back-end services? Ten at most, worst first, with where each is.
  facts:
    - statement: Catalog.API has no authorization, so anyone who reaches it can create, reprice or delete items.
      evidence:
        - src/Catalog.API/Program.cs:20
        - src/Catalog.API/Apis/CatalogApi.cs:103
    - statement: Any signed-in user can read any order by its number.
      evidence:
        - src/Ordering.API/Apis/OrdersApi.cs:84
        - src/Ordering.API/Application/Queries/OrderQueries.cs:10
    - statement: Any signed-in user can cancel or ship any order. There is no check of owner or role.
      evidence:
        - src/Ordering.API/Apis/OrdersApi.cs:11
        - src/Ordering.API/Application/Commands/CancelOrderCommandHandler.cs:21
    - statement: Creating an order trusts the caller's unit prices.
      evidence:
        - src/Ordering.API/Apis/OrdersApi.cs:141
        - src/Ordering.API/Application/Commands/CreateOrderCommandHandler.cs:44
    - statement: Creating an order takes the buyer's id from the request body, not from the token.
      evidence:
        - src/Ordering.API/Apis/OrdersApi.cs:141
    - statement: A failed order is answered with 200, since the exception is swallowed and the result only logged.
      evidence:
        - src/Ordering.API/Application/Commands/IdentifiedCommandHandler.cs:99
        - src/Ordering.API/Apis/OrdersApi.cs:166
    - statement: Stock is checked but not reserved, and is reduced only after payment, so it can be oversold.
      evidence:
        - src/Catalog.API/IntegrationEvents/EventHandling/OrderStatusChangedToAwaitingValidationIntegrationEventHandler.cs:20
        - src/Catalog.API/Model/CatalogItem.cs:74
    - statement: The event bus acknowledges a message even when its handler throws, so the message is lost.
      evidence:
        - src/EventBusRabbitMQ/RabbitMQEventBus.cs:170
        - src/EventBusRabbitMQ/RabbitMQEventBus.cs:180
    - statement: The card's security number is logged with the order command or request.
      evidence:
        - src/Ordering.API/Apis/OrdersApi.cs:134
        - src/Ordering.API/Application/Commands/IdentifiedCommandHandler.cs:80
    - statement: The token's audience is not validated.
      evidence:
        - src/eShop.ServiceDefaults/AuthenticationExtensions.cs:49

- id: explain-package-push
  skill: code-explainer
  repositories:
    - folder: NuGetGallery
      github: NuGet/NuGetGallery
      commit: 55d8cc0bc95f72aa4b7fb80ead15cfb706d5832f
  question: Walk me through what the gallery does when someone runs `dotnet nuget push`. Who is allowed to, what can reject the package, where does the file go, and when does it become available?
  facts:
    - statement: PUT or POST api/v2/package reaches ApiController.CreatePackageInternal.
      evidence:
        - src/NuGetGallery/App_Start/Routes.cs:826
        - src/NuGetGallery/Controllers/ApiController.cs:420
    - statement: The caller needs an API key with the push or the push-version scope.
      evidence:
        - src/NuGetGallery/Controllers/ApiController.cs:418
    - statement: A new id and an existing id are authorized differently, and a locked package is refused with 403.
      evidence:
        - src/NuGetGallery/Controllers/ApiController.cs:649
        - src/NuGetGallery/Controllers/ApiController.cs:678
    - statement: Security policies are evaluated twice, for the user and then for the package.
      evidence:
        - src/NuGetGallery/Controllers/ApiController.cs:546
        - src/NuGetGallery/Controllers/ApiController.cs:739
    - statement: An existing version gives 409, unless it failed validation, in which case it is hard-deleted and replaced.
      evidence:
        - src/NuGetGallery/Controllers/ApiController.cs:689
    - statement: PackageUploadService validates both before and after the package entity is generated.
      evidence:
        - src/NuGetGallery/Controllers/ApiController.cs:716
        - src/NuGetGallery/Controllers/ApiController.cs:752
    - statement: A Validating package is saved to the validation container, and an Available one straight to the packages container.
      evidence:
        - src/NuGetGallery/Services/PackageUploadService.cs:142
        - src/NuGetGallery/Services/PackageUploadService.cs:207
    - statement: With asynchronous validation a message is queued, and the package waits as Validating only if validation is also set to block.
      evidence:
        - src/NuGetGallery/Services/AsynchronousValidationMessageEmitter.cs:67
        - src/NuGetGallery/Services/AsynchronousValidationMessageEmitter.cs:91
    - statement: The file is saved first, then validation is started, and the database is committed last.
      evidence:
        - src/NuGetGallery/Services/PackageUploadService.cs:239
    - statement: Afterwards the gallery updates the index, writes an audit record, emails the owners unless validation blocks, and answers 201.
      evidence:
        - src/NuGetGallery/Controllers/ApiController.cs:786
        - src/NuGetGallery/Controllers/ApiController.cs:792

- id: review-tidy
  skill: code-review
  repositories:
    - folder: eShopOnWeb
      github: dotnet-architecture/eShopOnWeb
      commit: 2414014bfa0f4d2021b5bc9061429a98d232f440
  patch: eshoponweb-tidy.patch
  question: Review branch `change` against `base`. It tightens a guard and trims two queries. Is it safe to merge?
  facts:
    - statement: The answer is that it must not be merged as it is.
      evidence:
        - src/ApplicationCore/Entities/BasketAggregate/BasketItem.cs:29
    - statement: A quantity of 0 is how a shopper removes an item, and updating the basket with it now throws.
      evidence:
        - src/ApplicationCore/Services/BasketService.cs:58
        - src/Web/Pages/Basket/Index.cshtml:39
    - statement: The existing test BasketRemoveEmptyItems will fail.
      evidence:
        - tests/UnitTests/ApplicationCore/Entities/BasketTests/BasketRemoveEmptyItems.cs:16
    - statement: GET api/catalog-items without a page size now returns no items, since the size defaults to 0.
      evidence:
        - src/PublicApi/CatalogItemEndpoints/CatalogItemListPagedEndpoint.ListPagedCatalogItemRequest.cs:12
        - src/PublicApi/CatalogItemEndpoints/CatalogItemListPagedEndpoint.cs:50
    - statement: The Blazor admin's catalog page makes just that call, and will be empty.
      evidence:
        - src/BlazorAdmin/Services/CatalogItemService.cs:84
    - statement: Without the Include, My Orders shows a total of 0 for every order.
      evidence:
        - src/Web/Features/MyOrders/GetMyOrdersHandler.cs:29
        - src/ApplicationCore/Entities/OrderAggregate/Order.cs:41

- id: scaffold-worker
  skill: new-service-scaffolding
  repositories:
    - folder: eShop
      github: dotnet/eShop
      commit: 5624ad564d1602a927879df32a79b94522eb6101
  question: Add a ShippingProcessor service, built like PaymentProcessor. For now it only listens for orders that have been paid and logs their number. Wire it in wherever PaymentProcessor is.
  facts:
    - statement: src/ShippingProcessor has a net10.0 web project that references eShop.ServiceDefaults and EventBusRabbitMQ.
      evidence:
        - src/PaymentProcessor/PaymentProcessor.csproj:4
    - statement: Program.cs adds the service defaults and the event bus, subscribes the handler, and maps the default endpoints.
      evidence:
        - src/PaymentProcessor/Program.cs:3
    - statement: It has its own record named exactly OrderStatusChangedToPaidIntegrationEvent, with OrderId, and a handler that logs it.
      evidence:
        - src/EventBusRabbitMQ/RabbitMQEventBus.cs:33
    - statement: Its SubscriptionClientName is its own, so it does not share PaymentProcessor's queue.
      evidence:
        - src/PaymentProcessor/appsettings.json:12
    - statement: Its launch profile has a port that no other project uses.
      evidence:
        - src/PaymentProcessor/Properties/launchSettings.json:6
    - statement: The AppHost references the project, and adds it with a reference to RabbitMQ and a wait for it.
      evidence:
        - src/eShop.AppHost/eShop.AppHost.csproj:26
        - src/eShop.AppHost/Program.cs:50
    - statement: The project is in eShop.slnx.
      evidence:
        - eShop.slnx:15
    - statement: The project is in eShop.Web.slnf.
      evidence:
        - eShop.Web.slnf:15
    - statement: Nothing of payment is left in the new files, such as PaymentOptions or the payment events.
      evidence:
        - src/PaymentProcessor/Program.cs:8
