package dev.ladle.designer.look;

import javafx.css.PseudoClass;

/** The pseudo-classes of the designer's stylesheet. */
public final class States {
    public static final PseudoClass FAINT = PseudoClass.getPseudoClass("faint");
    public static final PseudoClass ACCENT = PseudoClass.getPseudoClass("accent");
    public static final PseudoClass SUCCESS = PseudoClass.getPseudoClass("success");
    public static final PseudoClass DANGER = PseudoClass.getPseudoClass("danger");
    public static final PseudoClass HEADING = PseudoClass.getPseudoClass("heading");

    private States() {}
}
