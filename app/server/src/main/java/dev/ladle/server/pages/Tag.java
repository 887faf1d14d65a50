package dev.ladle.server.pages;

/** The elements that pages are made of. None runs or styles with its content. */
enum Tag {
    A,
    BODY,
    BUTTON,
    CODE,
    DATALIST,
    DD,
    DIV,
    DL,
    DT,
    FORM,
    H1,
    H2,
    HEAD,
    HEADER,
    HTML,
    INPUT,
    LABEL,
    LINK,
    MAIN,
    META,
    METER,
    NAV,
    OPTION,
    P,
    PRE,
    SECTION,
    SELECT,
    SPAN,
    TABLE,
    TBODY,
    TD,
    TEXTAREA,
    TH,
    THEAD,
    TITLE,
    TR;

    /** The parts are attributes, and content as for {@link Html#of}. */
    Html of(Object... parts) {
        return Html.element(this, parts);
    }

    boolean hasEnd() {
        return this != INPUT && this != LINK && this != META;
    }
}
