package org.pentaho.di.trans.dataservice.jdbc;

import dev.ladle.jdbc.LadleDriver;

/** Ladle's driver under the name that clients of Pentaho 6 and later have in their settings. */
public final class ThinDriver extends LadleDriver {}
