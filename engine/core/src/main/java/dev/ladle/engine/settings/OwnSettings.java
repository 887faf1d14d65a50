package dev.ladle.engine.settings;

import dev.ladle.engine.step.Setting;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.List;

/** Keeps the settings that only Ladle has in the attributes group of that name, which Spoon saves untouched. */
public final class OwnSettings {
    private static final String GROUPS = Setting.LADLE + "/group";
    private static final String GROUP_NAME = "Ladle";

    private OwnSettings() {}

    /** The attributes as plain tags. */
    static Element asTags(Element owner) {
        Element tags = Element.of(GROUP_NAME);
        for (Element attribute : groupIn(owner).all("attribute")) {
            tags = tags.plus(Element.of(attribute.text("key"), attribute.text("value")));
        }
        return tags;
    }

    /** Stores the settings of a record that differ from their defaults. Other attributes stay. */
    static Element write(Element owner, Form form, Object record) {
        Element group = groupIn(owner);
        for (Property property : form.properties()) {
            Object value = property.get(record);
            group = without(group, property.tag());
            if (!value.equals(property.absent())) {
                group = with(group, property.tag(), property.spell(value));
            }
        }
        return withGroup(owner, group);
    }

    /** One attribute; empty if it is not there. */
    public static String get(Element owner, String key) {
        return groupIn(owner).all("attribute").stream()
                .filter(attribute -> attribute.text("key").equals(key))
                .map(attribute -> attribute.text("value"))
                .findFirst()
                .orElse("");
    }

    /** Sets one attribute, or removes it if the value is empty. */
    public static Element put(Element owner, String key, String value) {
        if (get(owner, key).equals(value)) {
            return owner;
        }
        Element others = without(groupIn(owner), key);
        return withGroup(owner, value.isEmpty() ? others : with(others, key, value));
    }

    private static Element without(Element group, String key) {
        return group.without("attribute", old -> old.text("key").equals(key));
    }

    private static Element with(Element group, String key, String value) {
        return group.plus(Element.of("attribute").withText("key", key).withText("value", value));
    }

    private static Element withGroup(Element owner, Element group) {
        List<Element> groups = new ArrayList<>(owner.all(GROUPS));
        groups.removeIf(OwnSettings::isOwn);
        if (!group.all("attribute").isEmpty()) {
            groups.add(group);
        }
        return owner.withAll(GROUPS, groups);
    }

    private static Element groupIn(Element owner) {
        return owner.all(GROUPS).stream()
                .filter(OwnSettings::isOwn)
                .findFirst()
                .orElseGet(() -> Element.of("group").withText("name", GROUP_NAME));
    }

    private static boolean isOwn(Element group) {
        return group.text("name").equals(GROUP_NAME);
    }
}
