#include "support/scratch.hpp"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>

#include <fstream>
#include <sstream>

namespace support {

std::string readFile(const fs::path& file) {
    std::ifstream in(file, std::ios::binary);
    if (!in) throw std::runtime_error("cannot read " + file.string());
    std::ostringstream content;
    content << in.rdbuf();
    return std::move(content).str();
}

void writeFile(const fs::path& file, std::string_view content) {
    fs::create_directories(file.parent_path());
    std::ofstream out(file, std::ios::binary);
    if (!(out << content).flush()) throw std::runtime_error("cannot write " + file.string());
}

void replaceInFile(const fs::path& file, std::string_view from, std::string_view to) {
    std::string text = readFile(file);
    writeFile(file, text.replace(text.find(from), from.size(), to));
}

std::map<std::string, std::string> snapshot(const fs::path& folder) {
    std::map<std::string, std::string> files;
    std::error_code missing;
    for (const auto& entry : fs::recursive_directory_iterator(folder, missing)) {
        if (entry.is_regular_file() && entry.path().parent_path().filename() != "cache")
            files[entry.path().lexically_relative(folder)] = readFile(entry);
    }
    return files;
}

Scratch::Scratch() {
    llvm::SmallString<128> folder;
    if (const auto error = llvm::sys::fs::createUniqueDirectory("solaris-test", folder))
        throw std::system_error(error, "cannot create a scratch folder");
    path_ = fs::canonical(folder.c_str());
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path Scratch::write(const fs::path& name, std::string_view content) const {
    writeFile(path_ / name, content);
    return path_ / name;
}

} // namespace support
