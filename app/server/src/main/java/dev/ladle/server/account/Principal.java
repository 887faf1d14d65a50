package dev.ladle.server.account;

import java.util.List;

/**
 * A user or a group, as an administrator sets it up.
 *
 * @param groups those that a user is in; a group is in none
 */
public record Principal(
        String name, boolean isGroup, boolean isAdmin, boolean mayUpload, List<String> groups, List<Grant> grants) {

    public static Principal user(String name) {
        return new Principal(name, false, false, false, List.of(), List.of());
    }

    public static Principal group(String name) {
        return new Principal(name, true, false, false, List.of(), List.of());
    }

    public Principal withAdmin(boolean admin) {
        return new Principal(name, isGroup, admin, mayUpload, groups, grants);
    }

    public Principal withUpload(boolean upload) {
        return new Principal(name, isGroup, isAdmin, upload, groups, grants);
    }

    public Principal withGroups(List<String> names) {
        return new Principal(name, isGroup, isAdmin, mayUpload, List.copyOf(names), grants);
    }

    public Principal withGrants(List<Grant> all) {
        return new Principal(name, isGroup, isAdmin, mayUpload, groups, List.copyOf(all));
    }
}
