package dev.ladle.server.account;

import java.util.List;
import java.util.Optional;

/** What an administrator does with users and groups, in a server's store or over HTTP. */
public interface AccountBook {
    /** The users, then the groups, by name. */
    List<Principal> all();

    /** Adds a user or a group, or replaces what is known of it. A new user needs a password. */
    void save(Principal principal, Optional<String> password);

    void remove(String name);

    default Optional<Principal> named(String name) {
        return all().stream()
                .filter(principal -> principal.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
