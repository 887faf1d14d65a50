package dev.ladle.engine.hash;

import dev.ladle.engine.value.Batch;

/** Some rows, ready for a hash table. */
public record Hashed(Batch rows, HashedKeys keys) {}
