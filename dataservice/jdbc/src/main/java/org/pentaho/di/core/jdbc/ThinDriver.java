package org.pentaho.di.core.jdbc;

import dev.ladle.jdbc.LadleDriver;

/** Ladle's driver under the name that clients of Pentaho 5 have in their settings. */
public final class ThinDriver extends LadleDriver {}
