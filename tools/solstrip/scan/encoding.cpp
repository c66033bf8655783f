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

template <class... Values> std::string encoded(const Project& project, const Values&... values) {
    std::ostringstream stream;
    ProjectArchive<cereal::BinaryOutputArchive>(stream, project)(values...);
    return std::move(stream).str();
}

template <class... Values> void decode(std::string bytes, const Project& project, Values&... values) {
    std::istringstream stream(std::move(bytes));
    ProjectArchive<cereal::BinaryInputArchive>(stream, project)(values...);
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

template <class Archive> void serialize(Archive& archive, Deferral& deferral) {
    auto& [source, reason, alone, edited, unread] = deferral;
    archive(source, alone, edited, unread);
    portably(archive, reason);
}

template <class Archive> void serialize(Archive& archive, PrivateFile& file) {
    auto& [path, source] = file;
    portably(archive, path);
    archive(source);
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
    auto& [key, linkName, seenBy, kind, is, bits, value, position, name, type, signature, symbol, place, parent,
           pattern, markers, declarations, needs, arguments, gives, overrides, bases, probes, bodies, definedIn,
           footprint, calls, opening, overrideWord] = entity;
    archive(key, linkName, seenBy, kind, is, bits, value, position, name, type, signature, symbol, place, parent,
            pattern, markers, declarations, needs, arguments, gives, overrides, bases, probes, bodies, definedIn,
            footprint, calls, opening, overrideWord);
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
           libraryStrings, diagnostics, marks] = facts;
    archive(files, units, entities, markers, doubts, macroUses, macros, quoted, splices, expansions, libraryStrings,
            marks);
}

// NOLINTEND(misc-use-internal-linkage)

std::string encodeHead(const Part& part, const Project& project) {
    return encoded(project, part.inputs, part.deferred, part.privateFiles);
}

std::string encodeFacts(const Part& part, const Project& project) {
    return encoded(project, part.facts);
}

void decodeHead(std::string bytes, const Project& project, Part& part) {
    decode(std::move(bytes), project, part.inputs, part.deferred, part.privateFiles);
}

void decodeFacts(std::string bytes, const Project& project, Part& part) {
    decode(std::move(bytes), project, part.facts);
}

} // namespace solstrip
