package dev.ladle.repository;

import java.time.Instant;

/** Something in the trash, and the path that it had. */
public record Trashed(String id, ItemPath path, Instant time) {}
