#include "project/flags.hpp"

#include "project/arguments.hpp"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace solstrip {

std::vector<std::string> definitionFlags(const Profile& profile) {
    std::vector<std::string> flags;
    for (const auto& [name, value] : profile.defines) {
        // The profile overrides the build's own definition, without a warning.
        flags.push_back("-U" + name);
        flags.push_back(fmt::format("-D{}={}", name, value));
    }
    return flags;
}

std::vector<std::string> parseCommand(const Source& source, const Profile& profile) {
    std::vector<std::string> command;
    for (const Argument& argument : parseArguments(source.arguments)) {
        switch (argument.role) {
        case Role::input:
            if (resolve(argument.value, source.directory) == source.file) command.push_back(argument.value);
            break;
        case Role::forcedInclude:
            // Given to the driver itself, it would bring in a precompiled header that lies beside the file.
            command.insert(command.end(), {"-Xclang", "-include", "-Xclang", argument.value});
            break;
        case Role::language:
            // CMake precompiles by way of an empty source. Without the language, its command is that of the others.
            if (!source.precompiles || !compilesCxx({}, source.file)) llvm::append_range(command, argument.words);
            break;
        case Role::searchFolder:
        case Role::forcedMacros:
        case Role::other: llvm::append_range(command, argument.words); break;
        default: break;
        }
    }
    llvm::append_range(command, definitionFlags(profile));
    return command;
}

} // namespace solstrip
