#include "project/arguments.hpp"

#include "io/error.hpp"

#include <clang/Driver/Types.h>
#include <clang/Options/Options.h>
#include <llvm/Option/ArgList.h>
#include <llvm/Support/CommandLine.h>

#include <algorithm>
#include <ranges>

namespace solstrip {
namespace {

namespace options = clang::options;
namespace types = clang::driver::types;

using Pointers = llvm::SmallVector<const char*, 0>;

Pointers pointersTo(std::span<const std::string> words) {
    Pointers pointers;
    for (const std::string& word : words) pointers.push_back(word.c_str());
    return pointers;
}

bool isBuildOnly(const llvm::opt::Option& option) {
    using namespace options;
    const auto isAnyOf = [&](auto... ids) { return (option.matches(ids) || ...); };
    const bool unknown = option.hasFlag(Unsupported) || isAnyOf(OPT_UNKNOWN, OPT_specs_EQ);
    const bool forLaterStage = option.hasFlag(LinkerInput) || isAnyOf(OPT_Wa_COMMA, OPT_Link_Group, OPT_flto_EQ);
    const bool warns = isAnyOf(OPT_W_Group, OPT_w, OPT_pedantic_Group, OPT_fdiagnostics_format_EQ);
    const bool writes = isAnyOf(OPT_Action_Group, OPT_M_Group, OPT_d_Group, OPT_DebugInfo_Group, OPT_save_temps_EQ,
                                OPT_fpch_instantiate_templates);
    const bool loads = isAnyOf(OPT_fplugin_EQ, OPT_fplugin_arg, OPT_fprofile_use_EQ, OPT_fprofile_instr_use,
                               OPT_fprofile_instr_use_EQ);
    return unknown || forLaterStage || warns || writes || loads;
}

Role roleOf(const llvm::opt::Arg& argument) {
    using namespace options;
    switch (argument.getOption().getID()) {
    case OPT_INPUT: return Role::input;
    case OPT_I: return argument.containsValue("-") ? Role::other : Role::searchFolder;
    case OPT_isystem:
    case OPT_iquote:
    case OPT_idirafter: return Role::searchFolder;
    case OPT_include: return Role::forcedInclude;
    case OPT_imacros: return Role::forcedMacros;
    case OPT_include_pch: return Role::usePch;
    case OPT_emit_pch: return Role::makePch;
    case OPT_x: return Role::language;
    case OPT_o: return Role::output;
    case OPT_MF: return Role::depfile;
    case OPT_MT:
    case OPT_MQ:
    case OPT_MJ:
    case OPT__serialize_diags: return Role::sideOutput;
    case OPT_Wp_COMMA:
        return argument.containsValue("-MD") || argument.containsValue("-MMD") ? Role::sideOutput : Role::other;
    default: return isBuildOnly(argument.getOption()) ? Role::buildOnly : Role::other;
    }
}

/// The argument that starts at `words[first]`.
Argument parseOne(std::span<const std::string> words, std::size_t first, options::ClangVisibility visibility) {
    constexpr std::size_t mostWords = 4;
    words = words.subspan(first, std::min(mostWords, words.size() - first));
    const Pointers pointers = pointersTo(words);
    const llvm::opt::InputArgList list(pointers.begin(), pointers.end());
    unsigned count = 0;
    const auto parsed = clang::getDriverOptTable().ParseOneArg(list, count, llvm::opt::Visibility(visibility));
    // An option that lacks its value is the compiler's to complain of.
    if (!parsed) return {.role = Role::other, .words = {words.front()}, .value = {}};
    return {.role = roleOf(*parsed),
            .words = {words.begin(), words.begin() + count},
            .value = parsed->getNumValues() == 0 ? "" : parsed->getValue()};
}

/// The same for `-Xclang OPTION`, or `-Xclang OPTION -Xclang VALUE`.
Argument parseForwarded(std::span<const std::string> words, std::size_t first) {
    words = words.subspan(first);
    std::vector<std::string> inner = {words[1]};
    if (words.size() > 3 && words[2] == "-Xclang") inner.push_back(words[3]);
    Argument argument = parseOne(inner, 0, options::CC1Option);
    if (argument.role == Role::input) argument.role = Role::other;
    const auto whole = words.first(2 * argument.words.size());
    argument.words.assign(whole.begin(), whole.end());
    return argument;
}

types::ID typeOf(std::span<const Argument> arguments, const fs::path& file) {
    const std::string language = lastValue(arguments, Role::language);
    const std::string extension = file.extension();
    return language.empty() ? types::lookupTypeForExtension(llvm::StringRef(extension).ltrim('.'))
                            : types::lookupTypeForTypeSpecifier(language.c_str());
}

} // namespace

void Argument::setValue(const std::string& text) {
    std::string& last = words.back();
    last.replace(last.size() - value.size(), value.size(), text);
    value = text;
}

std::vector<std::string> splitWords(std::string_view line) {
    llvm::BumpPtrAllocator memory;
    llvm::StringSaver saver(memory);
    Pointers words;
    llvm::cl::TokenizeGNUCommandLine(line, saver, words);
    return {words.begin(), words.end()};
}

std::vector<std::string> expandResponseFiles(std::span<const std::string> words, const fs::path& directory) {
    llvm::BumpPtrAllocator memory;
    Pointers expanded = pointersTo(words);
    llvm::cl::ExpansionContext context(memory, llvm::cl::TokenizeGNUCommandLine);
    if (llvm::Error failure = context.setCurrentDir(directory.native()).expandResponseFiles(expanded)) {
        throw Error("cannot read a response file in {}: {}", directory.string(), llvm::toString(std::move(failure)));
    }
    for (const std::string_view word : expanded) {
        if (!word.starts_with('@')) continue;
        throw Error("the response file {} does not exist; build the project once, or generate its commands again",
                    (directory / word.substr(1)).string());
    }
    return {expanded.begin(), expanded.end()};
}

std::vector<Argument> parseArguments(std::span<const std::string> command) {
    std::vector<Argument> arguments = {{.role = Role::other, .words = {command.front()}, .value = {}}};
    for (std::size_t next = 1; next < command.size(); next += arguments.back().words.size()) {
        const bool forwarded = command[next] == "-Xclang" && next + 1 < command.size();
        arguments.push_back(forwarded ? parseForwarded(command, next) : parseOne(command, next, options::ClangOption));
    }
    return arguments;
}

std::set<std::string> makeSystemFolders(std::vector<Argument>& arguments, const std::set<std::string>& folders) {
    std::set<std::string> changed;
    for (Argument& argument : arguments) {
        if (argument.role != Role::searchFolder || !argument.words.front().starts_with("-I") ||
            !folders.contains(argument.value))
            continue;
        argument.words = {"-isystem" + argument.value};
        changed.insert(argument.value);
    }
    return changed;
}

std::vector<std::string> wordsOf(std::span<const Argument> arguments) {
    std::vector<std::string> words;
    for (const Argument& argument : arguments) llvm::append_range(words, argument.words);
    return words;
}

std::string lastValue(std::span<const Argument> arguments, Role role) {
    const auto found = std::ranges::find(arguments.rbegin(), arguments.rend(), role, &Argument::role);
    return found == arguments.rend() ? std::string() : found->value;
}

bool precompiles(std::span<const Argument> arguments) {
    const types::ID type = typeOf(arguments, lastValue(arguments, Role::input));
    return type != types::TY_INVALID && types::onlyPrecompileType(type);
}

bool compilesCOrCxx(std::span<const Argument> arguments, const fs::path& file) {
    return llvm::is_contained({types::TY_C, types::TY_CXX, types::TY_CHeader, types::TY_CXXHeader},
                              typeOf(arguments, file));
}

bool compilesCxx(std::span<const Argument> arguments, const fs::path& file) {
    return typeOf(arguments, file) == types::TY_CXX;
}

} // namespace solstrip
