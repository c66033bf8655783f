#include "verify/binary.hpp"

#include "io/error.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/ELFObjectFile.h>

namespace solstrip {

namespace {

namespace object = llvm::object;

class Reader {
public:
    explicit Reader(const fs::path& file) : file_(file) {}

    Binary run() && {
        const auto buffer = take(llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(file_.native())));
        add(buffer->getMemBufferRef());
        return std::move(binary_);
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        throw Error("{}: {}; give an ELF executable, shared library, object or archive", file_.string(), cause);
    }

    template <class T> T take(llvm::Expected<T> result) const {
        if (!result) fail(llvm::toString(result.takeError()));
        return std::move(*result);
    }

    void add(llvm::MemoryBufferRef content) {
        const llvm::file_magic magic = llvm::identify_magic(content.getBuffer());
        if (magic == llvm::file_magic::archive) {
            const auto archive = take(object::Archive::create(content));
            llvm::Error failure = llvm::Error::success();
            for (const object::Archive::Child& member : archive->children(failure))
                add(take(member.getMemoryBufferRef()));
            if (failure) fail(llvm::toString(std::move(failure)));
            // The index names what members for link-time optimisation define.
            for (const object::Archive::Symbol& symbol : archive->symbols()) addSymbol(symbol.getName());
            return;
        }
        ++binary_.objects;
        if (magic == llvm::file_magic::bitcode) {
            ++binary_.intermediate;
        } else {
            addObject(llvm::cast<object::ELFObjectFileBase>(
                *take(object::ObjectFile::createELFObjectFile(checked(content, magic)))));
        }
    }

    [[nodiscard]] llvm::MemoryBufferRef checked(llvm::MemoryBufferRef content, llvm::file_magic magic) const {
        if (magic < llvm::file_magic::elf || magic > llvm::file_magic::elf_shared_object)
            fail("it is in no format that verify reads");
        return content;
    }

    static std::string plain(llvm::StringRef name) {
        return name.take_until([](char c) { return c == '.' || c == '@'; }).str();
    }

    static bool isLoaded(object::ELFSectionRef section) {
        return (section.getFlags() & llvm::ELF::SHF_ALLOC) != 0 && section.getType() != llvm::ELF::SHT_NOBITS;
    }

    void addSymbol(llvm::StringRef name) { binary_.symbols.insert(plain(name)); }

    void addSizes(const object::ELFObjectFileBase& elf) {
        for (const object::ELFSectionRef section : elf.sections()) {
            if (isLoaded(section)) binary_.loadedBytes += section.getSize();
        }
        // Several names for the same bytes count once.
        std::set<std::pair<std::uint64_t, std::uint64_t>> counted;
        for (const object::ELFSymbolRef& symbol : elf.symbols()) {
            const auto section = take(symbol.getSection());
            if (symbol.getSize() > 0 && section != elf.section_end() && isLoaded(*section) &&
                counted.emplace(section->getIndex(), take(symbol.getValue())).second) {
                binary_.sizes[plain(take(symbol.getName()))] += symbol.getSize();
            }
        }
    }

    void addObject(const object::ELFObjectFileBase& elf) {
        if (elf.symbols().empty()) ++binary_.withoutSymbols;
        for (const auto& table : {elf.symbols(), elf.getDynamicSymbolIterators()}) {
            for (const object::ELFSymbolRef& symbol : table) {
                if (symbol.getELFType() == llvm::ELF::STT_FILE) continue;
                const llvm::StringRef name = take(symbol.getName());
                if (name == "__gnu_lto_slim") ++binary_.intermediate;
                // What it takes from a C library is that library's, whatever the project calls its own.
                const bool imported = (take(symbol.getFlags()) & object::SymbolRef::SF_Undefined) != 0;
                if (!imported || name.starts_with("_Z")) addSymbol(name);
            }
        }
        if (elf.sections().empty()) fail("it has no section table");
        addSizes(elf);
        for (const object::ELFSectionRef section : elf.sections()) {
            const auto flags = section.getFlags() & (llvm::ELF::SHF_ALLOC | llvm::ELF::SHF_EXECINSTR);
            if (section.getType() != llvm::ELF::SHT_PROGBITS || flags != llvm::ELF::SHF_ALLOC) continue;
            for (const llvm::StringRef piece : llvm::split(take(section.getContents()), '\0')) {
                if (piece.size() > 1) binary_.strings.emplace(piece);
            }
        }
    }

    const fs::path& file_;
    Binary binary_;
};

} // namespace

Binary readBinary(const fs::path& file) {
    return Reader(file).run();
}

} // namespace solstrip
