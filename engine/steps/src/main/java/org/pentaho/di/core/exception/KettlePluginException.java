package org.pentaho.di.core.exception;

public class KettlePluginException extends KettleException {
    private static final long serialVersionUID = 1;

    public KettlePluginException(String message) {
        super(message);
    }

    public KettlePluginException(Throwable cause) {
        super(cause);
    }

    public KettlePluginException(String message, Throwable cause) {
        super(message, cause);
    }
}
