#include "vtables.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace conformance {
namespace {

using Names = std::set<std::string>;

struct ClassDump {
    std::map<std::string, Names> slots; ///< The qualified functions in each class's virtual table.
    std::map<std::string, Names> ancestors;
};

std::string dumpClasses(const Compile& compile) {
    const support::Scratch scratch;
    Words command = compile.writingTo(scratch / "object");
    command.insert(command.end(), {"-w", "-fsyntax-only", "-fdump-lang-class=" + (scratch / "dump").string()});
    support::mustRun(command, compile.directory);
    return llvm::join(llvm::split(scratch.read("dump"), "{anonymous}::"), "");
}

/// The first group of `pattern` in each line that matches it.
Names captures(const llvm::Regex& pattern, llvm::StringRef lines) {
    Names names;
    llvm::SmallVector<llvm::StringRef> found;
    for (const llvm::StringRef line : llvm::split(lines, '\n'))
        if (pattern.match(line, &found)) names.insert(found[1].str());
    return names;
}

ClassDump parseDump(llvm::StringRef text) {
    const llvm::Regex slot(R"(\(int \(\*\)\(\.\.\.\)\)([[:alpha:]_].*::[[:alnum:]_]+)$)");
    const llvm::Regex ancestor(R"(^ *([^ ].*) \(0x[[:alnum:]]+\) [^ ])");
    ClassDump dump;
    for (const llvm::StringRef paragraph : llvm::split(text, "\n\n")) {
        auto [title, body] = paragraph.ltrim('\n').split('\n');
        if (title.consume_front("Vtable for "))
            dump.slots[title.str()] = captures(slot, body);
        else if (title.consume_front("Class ") && dump.slots.contains(title.str()))
            dump.ancestors[title.str()] = captures(ancestor, body);
    }
    return dump;
}

std::string methodName(llvm::StringRef function) {
    return function.rsplit("::").second.str();
}

Names overridesOf(const Names& baseSlots, const Names& slots) {
    Names overrides;
    for (const std::string& function : slots) {
        const std::string name = methodName(function);
        const bool isThunk = name.starts_with("_ZT");
        const auto hasName = [&](const std::string& inBase) { return methodName(inBase) == name; };
        if (!isThunk && !baseSlots.contains(function) && llvm::any_of(baseSlots, hasName)) overrides.insert(name);
    }
    return overrides;
}

} // namespace

HookTable hooksByGcc(const std::vector<Compile>& compiles, const Words& bases) {
    HookTable table;
    for (const Compile& compile : compiles) {
        const ClassDump dump = parseDump(dumpClasses(compile));
        for (const auto& [name, ancestors] : dump.ancestors)
            for (const std::string& base : bases)
                if (base != name && ancestors.contains(base))
                    table[name].merge(overridesOf(dump.slots.at(base), dump.slots.at(name)));
    }
    return table;
}

} // namespace conformance
