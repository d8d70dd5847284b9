#include "common/core/stage/marks.h"

#include <algorithm>

namespace petka {

int StageResult::mark() const {
    if (!passed)
        return kNoMark;
    return kPassMark + static_cast<int>(std::ranges::count(extraGoalsMet, true));
}

MarkSheet::MarkSheet(std::vector<Row> rows, std::optional<SecondBook> secondBook)
    : rows_(std::move(rows)), open_(rows_.size()), end_(static_cast<int>(rows_.size())),
      secondBook_(secondBook ? secondBook->firstStage : end_) {
    open(bookOf(0));
    if (secondBook && mark(secondBook->opensAfter) != kNoMark)
        open(bookOf(secondBook_));
}

void MarkSheet::open(const MarkSheet& book) {
    int stage = book.first_;
    for (int unpassed = 0; stage < book.end_ && unpassed < kOpenUnpassed; ++stage) {
        const bool endsChapter = stage < book.last() && rows_[stage + 1].chapter != rows_[stage].chapter;
        if (mark(stage) == kNoMark)
            unpassed = endsChapter ? kOpenUnpassed : unpassed + 1;
    }
    // All stages up to the one after the furthest pass stay unlocked, even if a later release inserts some.
    const int end = std::max(stage, std::min(book.afterFurthest() + 1, book.end_));
    std::fill(open_.begin() + book.first_, open_.begin() + end, true);
}

MarkSheet MarkSheet::bookOf(int stage) const {
    MarkSheet book = *this;
    book.first_ = stage < secondBook_ ? 0 : secondBook_;
    book.end_ = stage < secondBook_ ? secondBook_ : static_cast<int>(rows_.size());
    return book;
}

int MarkSheet::passed() const {
    return size() - static_cast<int>(std::ranges::count(rows_.begin() + first_, rows_.begin() + end_, kNoMark,
                                                        &Row::mark));
}

std::optional<double> MarkSheet::average() const {
    double sum = 0;
    for (int stage = first_; stage < end_; ++stage)
        sum += mark(stage);
    return passed() == 0 ? std::nullopt : std::optional(sum / passed());
}

int MarkSheet::suggested() const {
    const MarkSheet book = bookOf(first_);
    return book.afterFurthest() < book.end_ ? book.afterFurthest()
                                            : book.firstUnpassed().value_or(book.last());
}

std::optional<int> MarkSheet::nextAfter(int stage) const {
    const MarkSheet book = bookOf(stage);
    if (book.isOpen(stage + 1))
        return stage + 1;
    return book.firstUnpassed() == stage || !book.isOpen(book.first_) ? std::nullopt : book.firstUnpassed();
}

int MarkSheet::afterFurthest() const {
    int after = end_;
    while (after > first_ && mark(after - 1) == kNoMark)
        --after;
    return after;
}

std::optional<int> MarkSheet::firstUnpassed() const {
    for (int stage = first_; stage < end_; ++stage)
        if (mark(stage) == kNoMark)
            return stage;
    return {};
}

} // namespace petka
