#include "plan/marks.hpp"

#include "config/matcher.hpp"
#include "io/spelling.hpp"
#include "plan/names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace solstrip {

namespace {

void mark(Codebase& code, EntityId id, Because because, Place place, const std::string& tag) {
    if (code.strips(tag) && !code.stripped(id)) code.fates[id] = {Status::marked, because, none, place, tag};
}

void checkMarkers(Codebase& code) {
    std::vector<std::string> tags;
    std::ranges::transform(code.rules.config.tags, std::back_inserter(tags), &Tag::name);
    for (const Marker& marker : code.facts.markers) {
        if (std::ranges::find(tags, marker.tag) == tags.end()) {
            const std::string remedy =
                fmt::format("did you mean '{}'? To declare a new tag, add [tags.{}] to solstrip.toml",
                            nearest(marker.tag, tags), marker.tag);
            code.diagnostics.push_back({marker.place,
                                        Code::unknownTag,
                                        Severity::error,
                                        fmt::format("nothing declares the tag '{}'", marker.tag),
                                        0,
                                        {{{}, remedy}}});
        } else if (code.strips(marker.tag) && marker.place && !code.facts.files[marker.place.file].owned) {
            code.diagnostics.push_back(
                {marker.place,
                 Code::unsafe,
                 Severity::error,
                 "this marker is in a library's file, which is built already and cannot be stripped",
                 0,
                 {{{}, "build the library from its sources as a part of the project, under the source root"}}});
        }
    }
}

void applyMarkers(Codebase& code) {
    for (EntityId id = 0; id < code.size(); ++id) {
        for (const Marker& marker : code[id].markers) {
            if (marker.role == Marker::Role::keep) code.keeps[id] = true;
            if (marker.role != Marker::Role::only) continue;
            mark(code, id, Because::marker, marker.place, marker.tag);
            if (marker.value && code.strips(marker.tag)) code.values.try_emplace(id, *marker.value);
        }
    }
}

bool isSource(const Facts& facts, FileId file) {
    return std::ranges::find(facts.units, file, &Unit::main) != facts.units.end();
}

/// A file that only repeats or anticipates a declaration of kept code does not take that code along.
FileId declaringFile(const Codebase& code, const Entity& entity, const std::vector<const Pattern*>& patterns) {
    FileId inside = none;
    bool definedOutside = false;
    bool declaredOutside = false;
    for (const Declaration& each : entity.declarations) {
        if (!each.at || (each.befriends && !each.definition)) continue;
        if (patterns[each.at.file] == nullptr) {
            (each.definition ? definedOutside : declaredOutside) = true;
        } else if (each.definition) {
            return each.at.file;
        } else {
            inside = each.at.file;
        }
    }
    if (inside == none || declaredOutside) return none;
    const bool isType = entity.kind == Kind::record || entity.kind == Kind::enumeration;
    // A type or function that the project never defines may be a library's.
    if (isType || (!definedOutside && entity.is.entry)) return none;
    return isSource(code.facts, inside) ? none : inside;
}

void applyPaths(Codebase& code, const Tag& tag) {
    if (tag.paths.empty()) return;
    std::vector<std::string> paths;
    std::vector<FileId> files;
    for (FileId file = 0; file < code.facts.files.size(); ++file) {
        if (!code.facts.files[file].owned) continue;
        files.push_back(file);
        paths.push_back(
            code.facts.files[file].path.lexically_relative(code.rules.config.file.parent_path()).generic_string());
    }
    std::vector<const Pattern*> patterns(code.facts.files.size());
    for (const Pattern& pattern : tag.paths) {
        const Matcher matches = pathMatcher(fs::path(pattern.text).lexically_normal().generic_string());
        if (std::ranges::none_of(paths, matches)) reportUnmatched(code, pattern, "paths", paths);
        for (std::size_t index = 0; index < files.size() && code.strips(tag.name); ++index) {
            if (!matches(paths[index])) continue;
            patterns[files[index]] = &pattern;
            code.droppedFiles[files[index]] = true;
        }
    }
    for (EntityId id = 0; id < code.size(); ++id) {
        const Entity& entity = code[id];
        // Kept code that includes the file may rely on what it imports.
        const bool imports = entity.kind == Kind::import || entity.kind == Kind::directive;
        if (entity.kind == Kind::space || entity.is.instantiated || imports) continue;
        if (const FileId file = declaringFile(code, entity, patterns); file != none) {
            mark(code, id, Because::paths, code.place(*patterns[file]), tag.name);
        }
    }
}

} // namespace

void reportUnmatched(Codebase& code, const Pattern& pattern, std::string_view key,
                     const std::vector<std::string>& candidates) {
    const std::string closest = nearest(pattern.text, candidates);
    code.diagnostics.push_back({code.place(pattern),
                                Code::unmatched,
                                Severity::error,
                                fmt::format("the {} entry '{}' matches nothing{}", key, pattern.text,
                                            closest.empty() ? "" : fmt::format("; the nearest match is '{}'", closest)),
                                static_cast<std::uint32_t>(pattern.text.size() + 2),
                                {{{}, "correct the entry, or remove it"}}});
}

std::vector<EntityId> Names::match(const Pattern& pattern, std::string_view key, std::optional<Kind> kind) {
    for (EntityId id = ids_.empty() ? 0 : code_.size(); id < code_.size(); ++id) {
        const Entity& entity = code_[id];
        const bool local = entity.is.enclosed || entity.kind == Kind::parameter;
        const bool inLambda = entity.parent != none && code_[entity.parent].is.closure;
        if (entity.is.instantiated || entity.is.unnamed || entity.is.inlineSpace || entity.is.implicit ||
            entity.name.empty() || local || inLambda)
            continue;
        ids_.push_back(id);
        names_.push_back(qualifiedName(code_.facts, id));
    }
    const Matcher matches = nameMatcher(std::string_view(pattern.text).substr(pattern.text.starts_with("::") ? 2 : 0));
    const auto fits = [&](std::size_t index) { return !kind || code_[ids_[index]].kind == *kind; };
    std::vector<EntityId> found;
    for (std::size_t index = 0; index < ids_.size(); ++index) {
        if (fits(index) && matches(names_[index])) found.push_back(ids_[index]);
    }
    if (found.empty()) {
        std::vector<std::string> candidates;
        for (std::size_t index = 0; index < ids_.size(); ++index) {
            if (fits(index)) candidates.push_back(names_[index]);
        }
        reportUnmatched(code_, pattern, key, candidates);
    }
    return found;
}

void applyMarks(Codebase& code) {
    checkMarkers(code);
    applyMarkers(code);
    Names names(code);
    for (const Pattern& pattern : code.rules.config.keep) {
        for (const EntityId id : names.match(pattern, "keep")) code.keeps[id] = true;
    }
    for (const Tag& tag : code.rules.config.tags) {
        for (const ValueRule& rule : tag.values) {
            for (const EntityId id : names.match(rule.symbol, "values")) {
                mark(code, id, Because::symbols, code.place(rule.symbol), tag.name);
                if (code.strips(tag.name)) code.values.try_emplace(id, rule.value);
            }
        }
        for (const Pattern& pattern : tag.symbols) {
            for (const EntityId id : names.match(pattern, "symbols")) {
                mark(code, id, Because::symbols, code.place(pattern), tag.name);
            }
        }
        applyPaths(code, tag);
    }
}

} // namespace solstrip
