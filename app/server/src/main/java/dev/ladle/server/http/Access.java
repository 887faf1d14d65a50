package dev.ladle.server.http;

/** Who gets as far as an endpoint's handler. Rights on single objects are the handler's to check. */
public enum Access {
    ANYONE,
    ACCOUNT,
    /** Those who may run code that they send. */
    UPLOAD,
    ADMIN
}
