#include "config/load.hpp"

#include "config/builtin_profiles.hpp"
#include "config/toml_value.hpp"
#include "io/spelling.hpp"

#include <clang/Basic/CharInfo.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/STLExtras.h>

#include <array>

namespace solstrip {
namespace {

constexpr std::array builtinTags = {"editor", "gizmos", "introspection", "icons"};

void requireIdentifier(const std::string& name, std::string_view role, const TomlValue& place) {
    if (clang::isValidAsciiIdentifier(name)) return;
    place.refuse(fmt::format("'{}' cannot name {}; use letters, digits and underscores", name, role));
}

HookRule readHookRule(const TomlValue& table) {
    table.allowKeys({"base", "methods"});
    const auto base = table.find("base");
    if (!base) table.refuse(R"([[hooks]] lacks the key 'base'; name a class, as in base = "ui::Widget")");
    return {.base = base->string(), .methods = table.strings("methods")};
}

Tag readTag(const std::string& name, const TomlValue& table) {
    requireIdentifier(name, "a tag", table);
    table.allowKeys({"symbols", "paths", "values"});
    Tag tag{.name = name, .symbols = table.strings("symbols"), .paths = table.strings("paths"), .values = {}};
    for (const auto& [symbol, value] : table.members("values")) {
        if (value.code().empty())
            value.refuse(fmt::format("the value of '{}' is empty; give an expression", symbol.text));
        tag.values.push_back({.symbol = symbol, .value = value.code()});
    }
    return tag;
}

/// A built-in name or an absolute path; nothing when `name` is neither a built-in profile nor a file.
std::optional<std::string> findProfile(const std::string& name, const fs::path& folder) {
    if (builtinProfiles().contains(name)) return name;
    if (fs::is_regular_file(folder / name)) return resolve(name, folder).string();
    return std::nullopt;
}

std::string unknownProfile(const std::string& name, const fs::path& folder) {
    return fmt::format("unknown profile '{}': there is no file {}, and the built-in profiles are {}", name,
                       resolve(name, folder).string(), fmt::join(llvm::make_first_range(builtinProfiles()), ", "));
}

void addProfile(Profile& profile, std::vector<std::string> chain);

void addBase(Profile& profile, std::vector<std::string> chain, const TomlValue& extends) {
    const fs::path folder = fs::path(chain.back()).parent_path();
    const auto base = findProfile(extends.string().text, folder);
    if (!base) extends.refuse(unknownProfile(extends.string().text, folder));
    const bool cycle = llvm::is_contained(chain, *base);
    chain.push_back(*base);
    if (cycle) extends.refuse(fmt::format("'extends' makes a cycle: {}", fmt::join(chain, " -> ")));
    addProfile(profile, std::move(chain));
}

/// Adds the last of `chain`, in which each profile extends the next.
void addProfile(Profile& profile, std::vector<std::string> chain) {
    const std::string name = chain.back();
    const bool builtin = builtinProfiles().contains(name);
    if (!builtin) profile.files.emplace_back(name);
    const toml::table document = parseToml(builtin ? builtinProfiles().at(name) : readText(name), name);
    const TomlValue top(document);
    top.allowKeys({"extends", "strip", "defines"});
    if (const auto extends = top.find("extends")) addBase(profile, std::move(chain), *extends);
    for (const Pattern& tag : top.strings("strip")) {
        profile.strip.insert(tag.text);
        profile.origins[tag.text] = fmt::format("{}:{}", name, tag.line);
    }
    for (const auto& [macro, value] : top.members("defines")) {
        requireIdentifier(macro.text, "a macro", value);
        profile.defines[macro.text] = value.code();
    }
}

} // namespace

Config loadConfig(const fs::path& file) {
    Config config;
    config.file = resolve(file);
    const toml::table document = parseToml(fs::exists(file) ? readText(file) : "", file.string());
    const TomlValue top(document);
    top.allowKeys({"keep", "hooks", "tags"});
    config.keep = top.strings("keep");
    for (const TomlValue& table : top.list("hooks", "[[hooks]]")) config.hooks.push_back(readHookRule(table));
    std::map<std::string, Tag> tags;
    for (const char* name : builtinTags) tags[name].name = name;
    for (const auto& [name, table] : top.members("tags")) tags[name.text] = readTag(name.text, table);
    llvm::append_range(config.tags, llvm::make_second_range(tags));
    return config;
}

Profile loadProfile(const std::string& name, const fs::path& folder, std::string_view origin) {
    const auto found = findProfile(name, folder);
    if (!found) throw Error("{}{}{}", origin, origin.empty() ? "" : ": ", unknownProfile(name, folder));
    Profile profile;
    profile.name = *found;
    addProfile(profile, {*found});
    return profile;
}

Rules combine(Config config, Profile profile) {
    std::vector<std::string> declared;
    std::ranges::transform(config.tags, std::back_inserter(declared), &Tag::name);
    for (const std::string& tag : profile.strip) {
        if (llvm::is_contained(declared, tag)) continue;
        throw Error("{}: 'strip' names the unknown tag '{}'; did you mean '{}'? To declare it, add [tags.{}] to {}",
                    profile.origins[tag], tag, nearest(tag, declared), tag, config.file.string());
    }
    return {.config = std::move(config), .profile = std::move(profile)};
}

} // namespace solstrip
