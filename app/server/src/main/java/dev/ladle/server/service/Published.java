package dev.ladle.server.service;

import dev.ladle.dataservice.source.Service;
import dev.ladle.repository.ItemPath;

/** A data service, and the transformation of the repository that holds it. */
public record Published(ItemPath path, Service service) {
    public String name() {
        return service.name();
    }
}
