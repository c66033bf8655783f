#ifndef SOLSTRIP_ANNOTATIONS_HPP
#define SOLSTRIP_ANNOTATIONS_HPP

// Markers stand where a C++ attribute stands. To a compiler they are empty; only solstrip's scan sees them.

#ifdef SOLSTRIP_SCAN

#define SOLSTRIP_MARK(text) [[clang::annotate("solstrip " text)]]
#define SOL_ONLY(tag) SOLSTRIP_MARK("only " #tag)
#define SOL_ONLY_OR(tag, ...) SOLSTRIP_MARK("only " #tag " " #__VA_ARGS__)
#define SOL_BLOCK(tag) SOLSTRIP_MARK("block " #tag)
#define SOL_KEEP SOLSTRIP_MARK("keep")
#define SOL_HOOKS SOLSTRIP_MARK("hooks")
#define SOL_PROPERTY SOLSTRIP_MARK("property")

#else

// A mirror is compiled with SOLSTRIP_STRIPPED_<tag>=SOLSTRIP_TRAP for each tag that went. It holds no marker of such a
// tag, so one that the compiler still meets comes from an original, and must not pass unnoticed.
#define SOLSTRIP_TRAP                                                                                                  \
    ~, _Pragma("GCC error \"solstrip: this stripped build reads marked code; include the file through the mirror\"")
#define SOLSTRIP_SECOND(first, second, ...) second
#define SOLSTRIP_CHECK(...) SOLSTRIP_SECOND(__VA_ARGS__, , )

#define SOL_ONLY(tag) SOLSTRIP_CHECK(SOLSTRIP_STRIPPED_##tag)
#define SOL_ONLY_OR(tag, ...) SOLSTRIP_CHECK(SOLSTRIP_STRIPPED_##tag)
#define SOL_BLOCK(tag) SOLSTRIP_CHECK(SOLSTRIP_STRIPPED_##tag)
#define SOL_KEEP
#define SOL_HOOKS
#define SOL_PROPERTY

#endif

#define SOL_EDITOR_ONLY SOL_ONLY(editor)
#define SOL_EDITOR_ONLY_OR(...) SOL_ONLY_OR(editor, __VA_ARGS__)
#define SOL_EDITOR_BLOCK SOL_BLOCK(editor)

#endif
