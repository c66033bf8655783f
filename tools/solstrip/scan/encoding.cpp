#include "scan/encoding.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

// Each structured binding below names all the fields of its type, so a new field cannot be forgotten here.

namespace solstrip {

namespace {

template <class Base> class ProjectArchive : public Base {
public:
    template <class Stream> ProjectArchive(Stream& stream, const Project& project) : Base(stream), project(project) {}

    const Project& project;
};

/// Text that may name a file of the project.
template <class Archive, class Text> void portably(Archive& archive, Text& text) {
    const Project& project = static_cast<ProjectArchive<Archive>&>(archive).project;
    if constexpr (Archive::is_saving::value) {
        archive(project.portable(text));
    } else {
        std::string stored;
        archive(stored);
        text = project.local(std::move(stored));
    }
}

template <class Value> std::string encoded(const Value& value, const Project& project) {
    std::ostringstream stream;
    ProjectArchive<cereal::BinaryOutputArchive>(stream, project)(value);
    return std::move(stream).str();
}

template <class Value> Value decoded(std::string bytes, const Project& project) {
    std::istringstream stream(std::move(bytes));
    Value value;
    ProjectArchive<cereal::BinaryInputArchive>(stream, project)(value);
    return value;
}

} // namespace

// NOLINTBEGIN(misc-use-internal-linkage): cereal finds them in the namespace of their types.

template <class T>
concept Plain = std::is_class_v<T> && std::is_aggregate_v<T> && std::is_trivially_copyable_v<T>;

template <class Archive, Plain T> void serialize(Archive& archive, T& plain) {
    archive(cereal::binary_data(&plain, sizeof plain));
}

template <class Archive> void serialize(Archive& archive, Question& question) {
    auto& [about, path] = question;
    archive(about);
    portably(archive, path);
}

template <class Archive> void serialize(Archive& archive, Include& include) {
    auto& [operand, target, written, spelled, searched] = include;
    archive(operand, target);
    portably(archive, written);
    portably(archive, spelled);
    portably(archive, searched);
}

template <class Archive> void serialize(Archive& archive, File& file) {
    auto& [path, owned, text, includes, directives] = file;
    portably(archive, path);
    archive(owned, includes, directives);
}

template <class Archive> void serialize(Archive& archive, Unit& unit) {
    auto& [main, forced, files] = unit;
    archive(main, forced, files);
}

template <class Archive> void serialize(Archive& archive, NodeDetail& detail) {
    auto& [text, trail] = detail;
    portably(archive, text);
    archive(trail);
}

template <class Archive> void serialize(Archive& archive, Node& node) {
    auto& [shape, is, entity, span, at, value, detail, children] = node;
    archive(shape, is, entity, span, at, value, detail, children);
}

template <class Archive> void serialize(Archive& archive, Body& body) {
    auto& [root, synthetic, inSignature, inType, hash] = body;
    archive(root, synthetic, inSignature, inType, hash);
}

template <class Archive> void serialize(Archive& archive, Marker& marker) {
    auto& [role, tag, value, place] = marker;
    archive(role, tag, value, place);
}

template <class Archive> void serialize(Archive& archive, Declaration& declaration) {
    auto& [at, trail, scope, definition, befriends, whole, part, expansion, tokens, expansionTokens] = declaration;
    archive(at, trail, scope, definition, befriends, whole, part, expansion, tokens, expansionTokens);
}

template <class Archive> void serialize(Archive& archive, Base& base) {
    auto& [record, spelledWith, text, at] = base;
    archive(record, spelledWith, text, at);
}

template <class Archive> void serialize(Archive& archive, Probe& probe) {
    auto& [name, place, member] = probe;
    archive(name, place, member);
}

template <class Archive> void serialize(Archive& archive, Entity& entity) {
    auto& [key, linkName, kind, is, bits, value, position, name, type, signature, symbol, place, parent, pattern,
           markers, declarations, needs, arguments, gives, overrides, bases, probes, bodies, definedIn, footprint,
           calls, opening, overrideWord] = entity;
    archive(key, linkName, kind, is, bits, value, position, name, type, signature, symbol, place, parent, pattern,
            markers, declarations, needs, arguments, gives, overrides, bases, probes, bodies, definedIn, footprint,
            calls, opening, overrideWord);
}

template <class Archive> void serialize(Archive& archive, Doubt& doubt) {
    auto& [span, names] = doubt;
    archive(span, names);
}

template <class Archive> void serialize(Archive& archive, PackExpansion& expansion) {
    auto& [ellipsis, packs] = expansion;
    archive(ellipsis, packs);
}

// Facts with diagnostics are never stored, and the configuration is added after.
template <class Archive> void serialize(Archive& archive, Facts& facts) {
    auto& [files, config, units, entities, markers, doubts, macroUses, macros, quoted, splices, expansions,
           libraryStrings, diagnostics] = facts;
    archive(files, units, entities, markers, doubts, macroUses, macros, quoted, splices, expansions, libraryStrings);
}

// NOLINTEND(misc-use-internal-linkage)

std::string encode(const Inputs& inputs, const Project& project) {
    return encoded(inputs, project);
}

std::string encode(const Facts& facts, const Project& project) {
    return encoded(facts, project);
}

Inputs decodeInputs(std::string bytes, const Project& project) {
    return decoded<Inputs>(std::move(bytes), project);
}

Facts decodeFacts(std::string bytes, const Project& project) {
    return decoded<Facts>(std::move(bytes), project);
}

} // namespace solstrip
