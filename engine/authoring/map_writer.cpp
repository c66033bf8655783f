#include <solaris/error.hpp>
#include <solaris/map_text.hpp>

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>

namespace solaris {
namespace {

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

struct Spell {
    std::string operator()(const std::string& text) const { return quote(text); }
    std::string operator()(Vec3 place) const { return toString(place); }
    std::string operator()(Cell cell) const { return fmt::format("[{}, {}, {}]", cell.x, cell.y, cell.z); }
    std::string operator()(auto value) const { return fmt::format("{}", value); }

    std::string operator()(double number) const {
        const std::string text = fmt::format("{}", number);
        return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
    }
};

std::string spell(const std::vector<StoredProperty>& properties) {
    std::string text;
    for (const StoredProperty& each : properties)
        text += fmt::format("{} = {}\n", key(each.name), std::visit(Spell{}, each.value));
    return text;
}

std::string spell(const StoredBlocks& box) {
    std::string text = fmt::format("[[blocks]]\nkind = {}\nfrom = {}\n", quote(box.kind), Spell{}(box.from));
    if (box.to != box.from) text += fmt::format("to = {}\n", Spell{}(box.to));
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

/// From the first `#` that no string holds.
std::string_view commentOf(std::string_view line) {
    for (std::size_t at = line.find('#'); at != std::string_view::npos; at = line.find('#', at + 1)) {
        if (line.find_first_of("\"'") > at) return line.substr(at);
        try {
            std::ignore = toml::parse(line.substr(0, at));
            return line.substr(at);
        } catch (const toml::parse_error&) { // NOLINT(bugprone-empty-catch): it is within a string
        }
    }
    return {};
}

/// An earlier text of the map, cut into one passage for each box and object, with the comments above it.
class EarlierText {
public:
    EarlierText(std::string_view text, const Map& map) {
        for (std::size_t start = 0; start < text.size();) {
            const std::size_t end = std::min(text.find('\n', start), text.size());
            std::string_view line = text.substr(start, end - start);
            if (line.ends_with('\r')) line.remove_suffix(1);
            lines_.push_back(line);
            start = end + 1;
        }
        for (const StoredBlocks& box : map.blocks) starts_.push_back(startOf(box.origin));
        for (const StoredObject& object : map.objects) starts_.push_back(startOf(object.origin));
        starts_.push_back(lines_.size());
        std::ranges::sort(starts_);
    }

    std::string head() const { return join(0, starts_.front(), false); }
    std::string allComments() const { return join(0, lines_.size(), true); }

    std::string passage(Origin origin, bool onlyComments) const {
        const std::size_t start = startOf(origin);
        return join(start, *std::ranges::upper_bound(starts_, start), onlyComments);
    }

private:
    static bool isComment(std::string_view line) { return line.find('#') < line.find_first_not_of("# \t"); }

    std::size_t startOf(Origin origin) const {
        std::size_t start = origin.line - 1;
        while (start > 0 && isComment(lines_[start - 1])) --start;
        return start;
    }

    std::string join(std::size_t first, std::size_t end, bool onlyComments) const {
        while (end > first && lines_[end - 1].empty()) --end;
        std::string text;
        for (std::size_t index = first; index < end; ++index) {
            const std::string_view part = onlyComments ? commentOf(lines_[index]) : lines_[index];
            if (!onlyComments || !part.empty()) text.append(part).push_back('\n');
        }
        return text;
    }

    std::vector<std::string_view> lines_;
    std::vector<std::size_t> starts_;
};

std::string spellAfresh(const Map& map) {
    std::string text = fmt::format("format = {}\n", mapFormat);
    for (const StoredBlocks& box : map.blocks) text += "\n" + spell(box);
    for (const StoredObject& object : map.objects) text += "\n" + spell(object);
    return text;
}

std::string spellOver(const Map& map, const Map& old, const EarlierText& earlier) {
    std::string text = earlier.head();
    const auto add = [&](const auto& item, const auto* was) {
        const bool isSame = was != nullptr && *was == item;
        text += "\n" + (was == nullptr ? "" : earlier.passage(was->origin, !isSame)) + (isSame ? "" : spell(item));
    };
    std::map<std::pair<Cell, Cell>, std::vector<const StoredBlocks*>> boxes;
    for (auto box = old.blocks.rbegin(); box != old.blocks.rend(); ++box) boxes[{box->from, box->to}].push_back(&*box);
    for (const StoredBlocks& box : map.blocks) {
        std::vector<const StoredBlocks*>& same = boxes[{box.from, box.to}];
        add(box, same.empty() ? nullptr : same.back());
        if (!same.empty()) same.pop_back();
    }
    std::unordered_map<std::string_view, const StoredObject*> objects;
    for (const StoredObject& object : old.objects) objects.emplace(object.id, &object);
    for (const StoredObject& object : map.objects) add(object, objects[object.id]);
    return text;
}

bool holdTheSame(const Map& a, const Map& b) {
    return a.blocks == b.blocks && a.objects == b.objects;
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
        if (!readsAs(text, wanted)) text = earlier.allComments() + spellAfresh(wanted);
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
