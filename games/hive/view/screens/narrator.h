#pragma once

#include "games/hive/model/attempt.h"
#include "games/hive/view/board/board_view.h"

namespace petka::hive {

/// Tells a screen reader what happens on the board, by changing the board's accessible name. A screen reader
/// speaks each new name of the focused widget. Qt has an event for announcements only since version 6.8.
class Narrator : public QObject {
public:
    Narrator(BoardView& view, const Attempt& attempt);

    /// Starts on a new board. It speaks at once, so that the name is ready when the board gets the focus.
    void introduce(const QStringList& introduction);
    /// Says `news`, followed by all that has changed on the board and in the hand. A new name cuts off the
    /// one before it, so everything that one input causes is said together, once that input has been handled.
    void tell(const QString& news = {});

private:
    void speak();
    QStringList handSentences() const;

    BoardView& view_;
    const Attempt& attempt_;
    QStringList news_;
    bool waiting_ = false; ///< Whether a call of `speak` is queued.
    Board toldBoard_;
    std::optional<int> toldBee_;
};

} // namespace petka::hive
