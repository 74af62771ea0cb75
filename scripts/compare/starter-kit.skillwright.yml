# The architecture tests of fullstackhero/dotnet-starter-kit, as a policy. Each reason names the tests that the rule states.
version: 1

conventions:
  features-have-a-version:
    projects: &modules Modules.*
    types: { in: "*.Features" }
    require: { in: "*.Features.v*" }
    reason: Features_Should_Be_In_Versioned_Namespace
  feature-folders-have-a-version:
    projects: *modules
    forbid: { files: ["Features/[!v]*/**", "Features/v[!0-9]*/**"] }
    reason: Feature_Folders_Should_Follow_Version_Convention
  first-version-stands-alone:
    projects: *modules
    types: { in: "*.v1" }
    forbid: { uses: { in: ["*.v2", "*.v3", "*.v4", "*.v5"] } }
    reason: V1_Types_Should_Not_Depend_On_Higher_Versions Features_Versions_Should_Not_Depend_On_Newer_Versions
  handlers-keep-to-their-version:
    types: { in: "*.Features.{Version}", named: "*Handler" }
    forbid: { uses: { named: ["*Command", "*Query"], in: "*.v*", not: { in: "*.{Version}" } } }
    reason: Commands_And_Queries_Should_Be_In_Same_Version_As_Handlers

  one-permission-attribute:
    types: { named: RequiredPermissionAttribute }
    require: { in: FSH.Framework.Shared.Identity.Authorization, inherits: IRequiredPermissionMetadata }
    reason: >-
      RequiredPermissionAttribute_Should_Exist_Exactly_Once_Across_All_FSH_Assemblies
      RequiredPermissionAttribute_Should_Implement_IRequiredPermissionMetadata

  blocks-use-no-module-or-host:
    projects: &blocks src/BuildingBlocks/**
    forbid: { namespaces: [FSH.Modules, FSH.Starter] }
    reason: BuildingBlocks_Should_Not_Depend_On_Modules BuildingBlocks_Should_Not_Depend_On_Hosts
  blocks-refer-to-no-module-or-host:
    projects: *blocks
    forbid: { references: [Modules.*, "*AppHost", FSH.Starter.Api] }
    reason: BuildingBlocks_Projects_Should_Not_Reference_Modules_Directly
  core-refers-to-nothing:
    projects: [Core, Eventing.Abstractions]
    forbid: { references: "*" }
    reason: Core_BuildingBlock_Should_Be_Dependency_Free
  first-layer:
    projects: [Shared, Caching, Mailing]
    allow: { references: Core }
    reason: &layers BuildingBlocks_Should_Follow_Layered_Dependencies
  second-layer:
    projects: [Persistence, Jobs]
    allow: { references: [Core, Shared] }
    reason: *layers
  storage-layer:
    projects: Storage
    allow: { references: [Core, Shared, Quota] }
    reason: *layers
  eventing-layer:
    projects: Eventing
    allow: { references: [Core, Eventing.Abstractions] }
    reason: *layers
  no-circles:
    forbid: { cycles: true }
    reason: >-
      Solution_Should_Not_Have_Circular_Project_References Modules_Should_Not_Have_Circular_Dependencies
      BuildingBlocks_Should_Not_Have_Circular_Dependencies Dependency_Graph_Should_Be_Acyclic

  contracts-use-no-library:
    projects: &contracts Modules.*.Contracts
    forbid: { namespaces: [Microsoft.EntityFrameworkCore, FluentValidation, Hangfire] }
    reason: >-
      Contracts_Should_Not_Depend_On_EntityFramework Contracts_Should_Not_Depend_On_FluentValidation
      Contracts_Should_Not_Depend_On_Hangfire
  contracts-use-no-module:
    projects: *contracts
    forbid:
      { namespaces: [FSH.Modules.*.Features, FSH.Modules.*.Data, FSH.Modules.*.Domain, FSH.Modules.*.Persistence] }
    reason: Contracts_Should_Not_Depend_On_Module_Implementations
  contracts-hold-no-context:
    projects: *contracts
    forbid: { named: "*DbContext*" }
    reason: Contracts_Should_Not_Contain_DbContext_Types
  contracts-hold-no-repository:
    projects: *contracts
    types: { named: "*Repository*" }
    require: { is: interface }
    reason: Contracts_Should_Not_Contain_Repository_Types

  events-are-domain-events:
    projects: *modules
    types: { in: "*.Domain", named: "*Event", is: concrete class }
    require: { inherits: IDomainEvent }
    reason: Domain_Events_Should_Implement_IDomainEvent
  events-are-closed:
    projects: *modules
    types: { inherits: IDomainEvent, is: concrete class }
    require: { is: [sealed, record] }
    reason: Domain_Events_Should_Be_Sealed
  entities-are-entities:
    projects: *modules
    types: { in: "*.Core.Domain", is: concrete class, not: { named: ["*Event", "*Dto", "*Exception"] } }
    require: { inherits: [IEntity, BaseEntity] }
    reason: Entities_In_Core_Namespace_Should_Implement_IEntity
  aggregates-stand-apart:
    projects: *modules
    types: { inherits: AggregateRoot }
    forbid:
      member:
        { is: public property, returns: [AggregateRoot, "*<AggregateRoot>"], not: { returns: ["{Name}", "*<{Name}>"] } }
    reason: Aggregate_Roots_Should_Not_Reference_Other_Aggregates_Directly
  values-are-immutable:
    projects: *modules
    types: { named: "*ValueObject" }
    require: { immutable: public }
    reason: Value_Objects_Should_Be_Immutable

  endpoints-are-static:
    projects: *modules
    types: &endpoints { named: "*Endpoint", is: class }
    require: { is: static }
    reason: Endpoints_Should_Be_Static_Classes
  endpoints-are-features:
    projects: *modules
    types: *endpoints
    require: { in: "*.Features.*" }
    reason: Endpoints_Should_Reside_In_Features_Namespace
  endpoints-map:
    projects: *modules
    types: *endpoints
    require: { member: { named: Map*, is: static method } }
    reason: Endpoints_Should_Have_Map_Method
  maps-return-a-builder:
    projects: *modules
    types: *endpoints
    forbid: { member: { named: Map*, is: static method, not: { returns: IEndpointConventionBuilder } } }
    reason: Endpoint_Map_Methods_Should_Return_RouteHandlerBuilder
  maps-take-a-builder:
    projects: *modules
    types: *endpoints
    forbid: { member: { named: Map*, is: static method, not: { takes: IEndpointRouteBuilder } } }
    reason: Endpoint_Map_Methods_Should_Take_IEndpointRouteBuilder
  endpoints-start-with-a-verb:
    projects: *modules
    types: *endpoints
    require:
      named:
        [
          Get*,
          Create*,
          Update*,
          Delete*,
          List*,
          Search*,
          Register*,
          Generate*,
          Refresh*,
          Resend*,
          Confirm*,
          Reset*,
          Forgot*,
          Change*,
          Toggle*,
          Assign*,
          Revoke*,
          Admin*,
          Upsert*,
          Add*,
          Remove*,
          Retry*,
          Upgrade*,
          Renew*,
          Self*,
          Tenant*,
          Start*,
          End*,
          Enroll*,
          Verify*,
          Disable*,
          Enable*,
          Restore*,
          Adjust*,
          Resolve*,
          Reopen*,
          Close*,
          Test*,
          Void*,
          Mark*,
          Issue*,
          Capture*,
          Request*,
          Finalize*,
          Set*,
          Reorder*,
          Archive*,
          Find*,
          Edit*,
          Send*,
          Discover*,
          Pin*,
          Unpin*,
          Approve*,
          Reject*,
        ]
    reason: Endpoint_Names_Should_Follow_Convention

  commands-are-validated:
    projects: *modules
    types:
      inherits: "ICommandHandler<{Command}>"
      is: concrete class
      not:
        named:
          [
            VoidInvoiceCommandHandler,
            MarkInvoicePaidCommandHandler,
            IssueInvoiceCommandHandler,
            RestoreProductCommandHandler,
            DeleteProductCommandHandler,
            RestoreCategoryCommandHandler,
            DeleteCategoryCommandHandler,
            RestoreBrandCommandHandler,
            DeleteBrandCommandHandler,
            EnrollTwoFactorCommandHandler,
            EndImpersonationCommandHandler,
            RetryTenantProvisioningCommandHandler,
            ResetTenantThemeCommandHandler,
            RestoreTicketCommandHandler,
            ResolveTicketCommandHandler,
            ReopenTicketCommandHandler,
            AssignTicketCommandHandler,
          ]
    require: { companion: { inherits: "AbstractValidator<{Command}>" } }
    reason: CommandHandlers_Should_Have_Corresponding_Validators
  paged-queries-are-validated:
    projects: *modules
    types:
      inherits: IQuery
      member: { named: [PageNumber, PageSize, Skip, Take] }
      not:
        named:
          [
            GetMyInvoicesQuery,
            GetInvoicesQuery,
            SearchProductsQuery,
            ListTrashedProductsQuery,
            SearchCategoriesQuery,
            ListTrashedCategoriesQuery,
            SearchBrandsQuery,
            ListTrashedBrandsQuery,
            GetTenantSessionsQuery,
            SearchTicketsQuery,
            ListTrashedTicketsQuery,
          ]
    require: { companion: { inherits: "AbstractValidator<{Name}>" } }
    reason: QueryHandlers_With_Pagination_Should_Have_Validators
  command-validators-are-named:
    projects: *modules
    types: { inherits: "AbstractValidator<{Action}Command>", not: { is: nested } }
    require: { named: ["{Action}CommandValidator", "{Action}Validator"] }
    reason: &named Validators_Should_Match_Command_Or_Query_Types
  query-validators-are-named:
    projects: *modules
    types: { inherits: "AbstractValidator<{Action}Query>", not: { is: nested } }
    require: { named: ["{Action}QueryValidator", "{Action}Validator"] }
    reason: *named

  modules-use-no-host:
    projects: *modules
    forbid: { namespaces: FSH.Starter.Api }
    reason: Modules_Should_Not_Depend_On_Hosts
  host-uses-no-internals:
    projects: FSH.Starter.Api
    types: { in: FSH.Starter }
    forbid: { uses: { in: [FSH.Modules.*.Features, FSH.Modules.*.Data, FSH.Modules.Chat.Domain] } }
    reason: Hosts_Should_Not_Depend_On_Module_Internals
  core-uses-no-framework:
    projects: Core
    forbid: { namespaces: [Microsoft.EntityFrameworkCore, Microsoft.AspNetCore] }
    reason: Core_Should_Not_Depend_On_EntityFramework Core_Should_Not_Depend_On_AspNetCore
  domain-uses-no-plumbing:
    projects: *modules
    types: { in: "*.Core.*" }
    forbid:
      uses:
        in:
          [
            "*.Persistence.*",
            "*.Data.*",
            "*.Infrastructure.*",
            "*.Services.*",
            Microsoft.EntityFrameworkCore,
            Microsoft.Extensions.Logging,
            Microsoft.Extensions.Options,
          ]
    reason: Domain_Types_Should_Not_Depend_On_Persistence Domain_Types_Should_Not_Depend_On_Infrastructure
  features-use-no-web:
    projects: *modules
    types: { in: "*.Features.*", not: { named: "*Endpoint" } }
    forbid: { uses: { named: [Microsoft.AspNetCore.Http.HttpContext, Microsoft.AspNetCore.Mvc.*] } }
    reason: Features_Should_Not_Depend_On_AspNetCore_Directly
  modules-meet-by-contracts:
    projects: *modules
    allow: { references: [Modules.*.Contracts, src/BuildingBlocks/**] }
    reason: Modules_Should_Not_Depend_On_Other_Modules
  core-domain-has-its-namespace:
    paths: src/BuildingBlocks/Core/Domain/**
    require: { in: "*.Core.Domain" }
    reason: BuildingBlocks_Core_Domain_Namespaces_Should_Match_Folder
