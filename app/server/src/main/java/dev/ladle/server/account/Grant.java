package dev.ladle.server.account;

import dev.ladle.repository.ItemPath;

/** A right on a folder or an object. */
public record Grant(Right right, ItemPath path) {}
