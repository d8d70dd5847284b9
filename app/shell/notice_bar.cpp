#include "app/shell/notice_bar.h"

namespace petka {
namespace {

/// More notices would leave no space for the game.
constexpr qsizetype kMostNotices = 3;

} // namespace

NoticeBar::NoticeBar() {
    setMovable(false);
    setStyleSheet("QToolBar { background: #FFE9A8; border: none; padding: 4px 8px; } * { color: #3B2A00; }");
    label_->setWordWrap(true);
    label_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(label_);
    connect(captioned(addAction(QString()), PHRASE("Notice", "Close")), &QAction::triggered, this,
            &QObject::deleteLater);
    whenTranslated(this, [this] { refresh(); });
}

void NoticeBar::add(Text words, const QString& topic) {
    notices_.removeIf([&](const Notice& earlier) {
        return topic.isEmpty() ? earlier.words() == words() : earlier.topic == topic;
    });
    notices_ << Notice{std::move(words), topic};
    notices_ = notices_.last(std::min(notices_.size(), kMostNotices));
    refresh();
}

// A widget under a style sheet does not inherit its parent's font.
void NoticeBar::setTextFont(const QFont& font) {
    for (QWidget* part : findChildren<QWidget*>())
        part->setFont(font);
    refresh();
}

void NoticeBar::refresh() {
    QStringList lines;
    for (const Notice& notice : std::as_const(notices_))
        lines << notice.words();
    label_->setText(lines.join('\n'));
    // A tool bar does not ask how high wrapped text is at its real width.
    label_->setMinimumHeight(0);
    label_->setFixedHeight(std::max(0, label_->heightForWidth(label_->width())));
}

} // namespace petka
