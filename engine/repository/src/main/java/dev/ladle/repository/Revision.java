package dev.ladle.repository;

import java.time.Instant;

/**
 * One save of a transformation, job or connection.
 *
 * @param number counts from 1
 * @param version equal only while the content is; the next save names it in its {@link Change}
 */
public record Revision(int number, String version, String author, String comment, Instant time) {}
