#include "earlier_text.hpp"

#include <solaris/error.hpp>
#include <solaris/map_text.hpp>

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace solaris {
namespace {

using detail::EarlierText;

std::string quote(const std::string& text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
    return out.str();
}

std::string key(const std::string& name) {
    const auto isBare = [](unsigned char letter) {
        return letter < 128 && (std::isalnum(letter) != 0 || letter == '_');
    };
    return !name.empty() && std::ranges::all_of(name, isBare) ? name : quote(name);
}

std::string spell(const std::vector<StoredProperty>& properties) {
    std::string text;
    for (const StoredProperty& each : properties) {
        const auto* const words = std::get_if<std::string>(&each.value);
        text += fmt::format("{} = {}\n", key(each.name), words != nullptr ? quote(*words) : spellValue(each.value));
    }
    return text;
}

std::string spell(const StoredBlocks& box) {
    std::string text = fmt::format("[[blocks]]\nkind = {}\nfrom = {}\n", quote(box.kind), toString(placeOf(box.from)));
    if (box.to != box.from) text += fmt::format("to = {}\n", toString(placeOf(box.to)));
    return text;
}

std::string spell(const StoredObject& object) {
    std::string text = fmt::format("[[object]]\nid = {}\n", quote(object.id));
    if (!object.prefab.empty()) text += fmt::format("prefab = {}\n", quote(object.prefab));
    if (object.name) text += fmt::format("name = {}\n", quote(*object.name));
    if (object.at != Vec3{}) text += fmt::format("at = {}\n", toString(object.at));
    if (!object.self.type.empty()) text += fmt::format("class = {}\n", quote(object.self.type));
    if (object.editorOnly) text += "editor_only = true\n";
    if (object.persistent) text += "persistent = true\n";
    if (!object.self.properties.empty()) text += "\n[object.properties]\n" + spell(object.self.properties);
    for (const StoredPart& part : object.behaviours)
        text += fmt::format("\n[object.behaviours.{}]\n{}", quote(part.type), spell(part.properties));
    return text;
}

std::string spellHead(const Map& map) {
    std::string text = fmt::format("format = {}\n", mapFormat);
    if (map.terrain) {
        text += fmt::format("terrain = {{ size = {}, seed = {}, height = {} }}\n", map.terrain->size,
                            static_cast<std::int64_t>(map.terrain->seed), map.terrain->height);
    }
    return text;
}

std::string spellAfresh(const Map& map) {
    std::string text = spellHead(map);
    for (const StoredBlocks& box : map.blocks) text += "\n" + spell(box);
    for (const StoredObject& object : map.objects) text += "\n" + spell(object);
    return text;
}

/// The boxes or the objects, each over the earlier one that has its key. The comments of those that are gone stay.
template <class Item, class Key>
std::string spellOver(const std::vector<Item>& items, const std::vector<Item>& old, const EarlierText& earlier,
                      const Key& keyOf) {
    std::multimap<std::decay_t<std::invoke_result_t<Key, const Item&>>, std::size_t> unclaimed;
    for (std::size_t index = 0; index < old.size(); ++index) unclaimed.emplace(keyOf(old[index]), index);
    std::vector<std::optional<std::size_t>> was(items.size());
    std::vector<bool> isGone(old.size(), true);
    for (std::size_t index = 0; index < items.size(); ++index) {
        const auto [first, last] = unclaimed.equal_range(keyOf(items[index]));
        if (first == last) continue;
        was[index] = first->second;
        isGone[first->second] = false;
        unclaimed.erase(first);
    }

    std::string text;
    std::size_t passed = 0;
    const auto commentsBefore = [&](std::size_t end) {
        std::string comments;
        for (; passed < end; ++passed) comments += isGone[passed] ? earlier.passage(old[passed].origin, true) : "";
        return comments.empty() ? "" : "\n" + comments;
    };
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (was[index]) {
            const Item& before = old[*was[index]];
            text += commentsBefore(*was[index] + 1) + "\n" + earlier.passage(before.origin, before != items[index]);
            if (before != items[index]) text += spell(items[index]);
            continue;
        }
        // It may be the next of the earlier ones, under another key.
        const std::string comments = commentsBefore(passed < old.size() && isGone[passed] ? passed + 1 : 0);
        text += (comments.empty() ? "\n" : comments) + spell(items[index]);
    }
    return text + commentsBefore(old.size());
}

std::string spellOver(const Map& map, const Map& old, const EarlierText& earlier) {
    return (map.terrain == old.terrain ? earlier.head(false) : earlier.head(true) + spellHead(map)) +
           spellOver(map.blocks, old.blocks, earlier,
                     [](const StoredBlocks& box) { return std::pair(box.from, box.to); }) +
           spellOver(map.objects, old.objects, earlier,
                     [](const StoredObject& object) { return std::string_view(object.id); });
}

bool holdTheSame(const Map& a, const Map& b) {
    return a.terrain == b.terrain && a.blocks == b.blocks && a.objects == b.objects;
}

bool readsAs(std::string_view text, const Map& map) {
    try {
        return holdTheSame(parseMap(text, map.file), map);
    } catch (const Error&) {
        return false;
    }
}

Map sorted(Map map) {
    for (StoredObject& object : map.objects) {
        std::ranges::sort(object.behaviours, {}, &StoredPart::type);
        std::ranges::sort(object.self.properties, {}, &StoredProperty::name);
        for (StoredPart& part : object.behaviours) std::ranges::sort(part.properties, {}, &StoredProperty::name);
    }
    return map;
}

std::string withCarriageReturns(std::string_view text) {
    std::string result;
    for (const char letter : text) result += letter == '\n' ? "\r\n" : std::string_view(&letter, 1);
    return result;
}

} // namespace

std::string formatMap(const Map& map, std::string_view before) {
    const Map wanted = sorted(map);
    std::string text;
    if (!before.empty()) {
        // It throws for a text that is no map, rather than write over what someone is working on.
        const Map old = parseMap(before, map.file);
        if (holdTheSame(old, wanted)) return std::string(before);
        const EarlierText earlier(before, old);
        text = spellOver(wanted, old, earlier);
        // Passages do not come apart where objects are inline tables, or are mixed with the tables of others.
        if (!earlier.hasPassages() || !readsAs(text, wanted)) text = earlier.allComments() + spellAfresh(wanted);
    } else {
        text = spellAfresh(wanted);
    }
    if (before.find("\r\n") != std::string_view::npos) text = withCarriageReturns(text);
    if (!readsAs(text, wanted)) {
        throw Error(
            fmt::format("cannot save the map '{}', which would not read back as it is; look for text that is not "
                        "UTF-8, a number that is none, or a name that is there twice",
                        map.name));
    }
    return text;
}

} // namespace solaris
