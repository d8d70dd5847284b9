#include "common/core/marks.h"

#include <algorithm>

namespace petka {

int StageResult::mark() const {
    if (!passed)
        return kNoMark;
    return relaxed ? kPassMark : kPassMark + static_cast<int>(std::ranges::count(extraGoalsMet, true));
}

MarkSheet::MarkSheet(std::vector<Row> rows) : rows_(std::move(rows)) {
    for (int stage = 0; stage < size(); ++stage)
        afterFurthest_ = mark(stage) == kNoMark ? afterFurthest_ : stage + 1;
    for (int unpassed = 0; openStages_ < size() && unpassed < kOpenUnpassed;) {
        const Row& row = rows_[openStages_++];
        const bool endsChapter = openStages_ < size() && rows_[openStages_].chapter != row.chapter;
        if (row.mark == kNoMark)
            unpassed = endsChapter ? kOpenUnpassed : unpassed + 1;
    }
    // Stages that a later version puts in before the player's place must not lock what was open.
    openStages_ = std::max(openStages_, std::min(afterFurthest_ + 1, size()));
}

int MarkSheet::passed() const {
    return size() - static_cast<int>(std::ranges::count(rows_, kNoMark, &Row::mark));
}

std::optional<double> MarkSheet::average() const {
    double sum = 0;
    for (const Row& row : rows_)
        sum += row.mark;
    return passed() == 0 ? std::nullopt : std::optional(sum / passed());
}

int MarkSheet::suggested() const {
    return afterFurthest_ < size() ? afterFurthest_ : firstUnpassed().value_or(size() - 1);
}

std::optional<int> MarkSheet::nextAfter(int stage) const {
    if (isOpen(stage + 1))
        return stage + 1;
    return firstUnpassed() == stage ? std::nullopt : firstUnpassed();
}

std::optional<int> MarkSheet::firstUnpassed() const {
    const auto found = std::ranges::find(rows_, kNoMark, &Row::mark);
    return found == rows_.end() ? std::nullopt : std::optional(static_cast<int>(found - rows_.begin()));
}

} // namespace petka
