#include "games/hive/view/screens/narrator.h"

#include "games/hive/view/board/words.h"
#include "games/hive/view/screens/speech.h"

#include <QAccessibleWidget>

namespace petka::hive {
namespace {

/// A plain widget has the role of a filler, which screen readers pass over.
QAccessibleInterface* makeBoardInterface(const QString& /*className*/, QObject* object) {
    auto* board = qobject_cast<BoardView*>(object);
    return board != nullptr ? new QAccessibleWidget(board, QAccessible::Canvas) : nullptr;
}

} // namespace

Narrator::Narrator(BoardView& view, const Attempt& attempt)
    : view_(view), attempt_(attempt), toldBoard_(attempt.board()) {
    QAccessible::installFactory(makeBoardInterface);
    connect(&view, &BoardView::handChanged, this, [this] { tell(); });
}

void Narrator::introduce(const QStringList& introduction) {
    toldBoard_ = attempt_.board();
    toldBee_.reset();
    news_ = introduction + QStringList{speech::progress(toldBoard_)};
    speak();
}

void Narrator::tell(const QString& news) {
    news_ << news;
    if (std::exchange(waiting_, true))
        return;
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (waiting_)
                speak();
        },
        Qt::QueuedConnection);
}

void Narrator::speak() {
    waiting_ = false;
    const Board& board = attempt_.board();
    const std::optional<int> bee = view_.hand().bee;
    QStringList sentences = std::exchange(news_, {});
    if (board != toldBoard_)
        sentences << speech::changes(toldBoard_, board, bee) << speech::progress(board);
    if (toldBee_ && !bee && board.inTray(*toldBee_))
        sentences << Words::tr("Bee %1 went back to the tray.").arg(*toldBee_ + 1);
    if (bee && bee != toldBee_)
        sentences << speech::beeInHand(board.level(), *bee);
    sentences << handSentences();
    sentences.removeAll(QString());
    sentences.removeDuplicates();
    toldBoard_ = board;
    toldBee_ = bee;
    const QString words = sentences.isEmpty() ? speech::progress(board) : sentences.join(' ');
    // A name that has not changed is not spoken, so repeated words get a space after them.
    view_.setAccessibleName(words == view_.accessibleName() ? words + ' ' : words);
}

QStringList Narrator::handSentences() const {
    const Hand& hand = view_.hand();
    if (!hand.cell || attempt_.board().full() || view_.computerPlays())
        return {};
    return {speech::cell(attempt_, *hand.cell),
            hand.bee ? speech::preview(attempt_.board(), {*hand.bee, *hand.cell}) : QString()};
}

} // namespace petka::hive
