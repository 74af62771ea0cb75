/** The methods by which Identity puts a user in a role, which is their second argument. */
export const ROLE_GRANTS = ["AddToRole", "AddToRoles", "AddToRoleAsync", "AddToRolesAsync"];
