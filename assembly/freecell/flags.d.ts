/** Defined only in the tuner's build. */
declare const TRAINING: i32;
