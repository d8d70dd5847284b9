#include "app/shell/book/book_page.h"

#include "app/shell/book/book_theme.h"

namespace petka {

BookPage::BookPage(const Text& previous, const Text& next, QWidget* parent) : QWidget(parent) {
    for (const int by : {-1, 1}) {
        arrows_ << new Pill(kBookTheme, {}, by < 0 ? Symbol::Previous : Symbol::Next);
        setSpokenName(arrows_.last(), by < 0 ? previous : next);
        connect(arrows_.last(), &QAbstractButton::clicked, this, [this, by] { emit turned(by); });
        top_->addWidget(arrows_.last());
    }
    column_->addLayout(top_);
    column_->addStretch();
}

void BookPage::write(QWidget* heading, QWidget* content, bool hasOthers) {
    delete std::exchange(heading_, heading);
    delete std::exchange(content_, content);
    heading->setFixedHeight(48);
    top_->insertWidget(1, heading, 1);
    column_->insertWidget(1, content);
    for (Pill* arrow : std::as_const(arrows_))
        arrow->setVisible(hasOthers);
}

} // namespace petka
