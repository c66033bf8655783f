#pragma once

#include "scan/clang/text.hpp"

#include <llvm/ADT/DenseMap.h>

#include <functional>

namespace clang {
class Preprocessor;
}

namespace solstrip {

/// A stretch of one inclusion of a file, between two of its `#include` lines. Ids rise in the order of reading.
using SegmentId = std::uint32_t;

/// A batch reads each header once, for the first source that includes it. This tells, for each source, which segments
/// it would read if it were parsed alone, and in what order.
class Segments {
public:
    /// When the source would read each segment; `none` for those that it would not.
    struct Order {
        std::vector<std::uint32_t> times;
        std::vector<FileId> files;
        FileId main = none;

        [[nodiscard]] std::uint32_t time(SegmentId segment) const {
            return segment < times.size() ? times[segment] : none;
        }
        [[nodiscard]] bool reads(SegmentId segment) const { return time(segment) != none; }
        [[nodiscard]] bool readsBy(SegmentId segment, SegmentId by) const { return time(segment) <= time(by); }
    };

    /// `replayed` is told of each segment that the source at hand would read here, had the batch not read it before.
    Segments(clang::Preprocessor& preprocessor, Text& text, std::function<void(SegmentId)> replayed);

    /// The next file that is entered is a source's main file.
    void beginSource();
    [[nodiscard]] const std::vector<Order>& orders() const { return orders_; }

    [[nodiscard]] clang::FileID latestMain() const { return latestMain_; }

    /// `none` outside the sources and what they include.
    [[nodiscard]] SegmentId current() const;
    /// The one that was begun last.
    [[nodiscard]] SegmentId latest() const { return static_cast<SegmentId>(segments_.size() - 1); }
    [[nodiscard]] SegmentId at(clang::SourceLocation location) const;

    /// Whether it is a source's own text: its main file, or a file without a guard that its own text includes.
    /// For a file that is still being read, it may be too early to tell.
    [[nodiscard]] bool isLocal(SegmentId segment) const;
    [[nodiscard]] bool isOwned(SegmentId segment) const { return text_.owned(file(segment)); }
    [[nodiscard]] FileId file(SegmentId segment) const { return inclusions_[segments_[segment].inclusion].file; }
    /// The source that the batch was at when it read the segment.
    [[nodiscard]] std::uint32_t reader(SegmentId segment) const {
        return inclusions_[segments_[segment].inclusion].reader;
    }

    /// Whether it is in a repeated inclusion that gave nothing, and so stands for the one before.
    [[nodiscard]] bool isEcho(SegmentId segment) const { return inclusions_[segments_[segment].inclusion].echo; }

    /// The file at hand gives a token, or changes a macro.
    void touch();
    /// It defines a macro that it has just tested. Returns whether that is its guard, which Clang knows only if it
    /// spans the whole file.
    bool guard();
    /// `__COUNTER__` is expanded.
    void count();

private:
    class Watcher;

    struct Segment {
        std::uint32_t inclusion = none;
        unsigned offset = 0;
        std::uint32_t counts = 0;
        std::uint32_t precededBy = none; ///< The inclusion that is read just before it.
    };

    struct Inclusion {
        FileId file = none;
        std::uint32_t parent = none;
        std::uint32_t reader = 0;
        bool main = false;
        bool guarded = false;
        bool touched = false;
        bool echo = false;
        std::uint32_t earlier = none; ///< The same file's.
        std::vector<SegmentId> segments;
    };

    void enter(clang::FileID id);
    void leave(clang::FileID id, clang::SourceLocation resumed);
    void skip(clang::FileEntryRef file, clang::SourceLocation at);
    void startSegment(unsigned offset, std::uint32_t precededBy);
    void replay(std::uint32_t inclusion);

    clang::Preprocessor& preprocessor_;
    Text& text_;
    std::function<void(SegmentId)> replayed_;
    std::vector<Segment> segments_;
    std::vector<Inclusion> inclusions_;
    llvm::DenseMap<clang::FileID, std::uint32_t> byId_;
    llvm::DenseMap<FileId, std::uint32_t> latest_;
    clang::FileID latestMain_;
    std::uint32_t open_ = none;
    std::vector<Order> orders_;
    std::uint32_t clock_ = 0;
};

} // namespace solstrip
