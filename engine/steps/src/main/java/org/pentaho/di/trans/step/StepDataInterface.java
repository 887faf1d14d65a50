package org.pentaho.di.trans.step;

/** Appears only in the signatures of a user's class. */
public interface StepDataInterface {}
