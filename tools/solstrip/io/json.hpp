#pragma once

#include "io/error.hpp"
#include "io/files.hpp"

#include <nlohmann/json.hpp>

namespace solstrip {

using Json = nlohmann::json;

/// Parses a file and gives it to `convert`. Bad JSON, and a shape that `convert` does not expect, name the file.
template <class Convert> auto readJson(const fs::path& file, std::string_view remedy, Convert convert) {
    try {
        return convert(Json::parse(readFile(file)));
    } catch (const Json::exception& failure) {
        throw Error("{}: {}; {}", file.string(), failure.what(), remedy);
    }
}

inline std::string jsonText(const Json& value) {
    try {
        return value.dump(1) + "\n";
    } catch (const Json::type_error& failure) {
        throw Error("a path or a compiler flag is not UTF-8, and so cannot be written as JSON: {}", failure.what());
    }
}

} // namespace solstrip
