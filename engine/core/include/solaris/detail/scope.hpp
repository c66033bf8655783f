#pragma once

namespace solaris::detail {

/// Keeps a flag set for as long as it lives.
class FlagScope {
public:
    explicit FlagScope(bool& flag) : flag_(&flag) { flag = true; }
    FlagScope(const FlagScope&) = delete;
    FlagScope& operator=(const FlagScope&) = delete;
    ~FlagScope() { *flag_ = false; }

private:
    bool* flag_;
};

} // namespace solaris::detail
