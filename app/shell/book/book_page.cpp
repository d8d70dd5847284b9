#include "app/shell/book/book_page.h"

#include "app/shell/book/book_theme.h"
#include "common/widgets/zoom.h"

namespace petka {

void layOutSpread(QWidget& spread, QWidget* left, QWidget* right) {
    auto* pages = makeLayout<QHBoxLayout>(&spread, 22);
    for (QWidget* page : {left, right}) {
        page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        pages->addWidget(page, 1);
    }
}

BookPage::BookPage(const Leaves& leaves, std::function<Leaf(int)> make, int headingHeight)
    : make_(std::move(make)), headingHeight_(headingHeight) {
    column_->addLayout(top_);
    for (const int by : {-1, 1}) {
        auto* arrow = new Pill(kBookTheme, {}, by < 0 ? Symbol::Previous : Symbol::Next, this);
        setSpokenName(arrow, by < 0 ? leaves.previous : leaves.next);
        arrow->setVisible(leaves.count > 1);
        top_->addWidget(arrow);
        connect(arrow, &QAbstractButton::clicked, this, [this, by, count = leaves.count] {
            turnTo((shown_ + by + count) % count);
            applyZoom(*this, zoomOf(*this));
        });
    }
    turnTo(leaves.shown);
}

void BookPage::turnTo(int index) {
    shown_ = index;
    delete leaf_.heading;
    delete leaf_.content;
    leaf_ = make_(index);
    leaf_.heading->setFixedHeight(headingHeight_);
    top_->insertWidget(1, leaf_.heading, 1);
    column_->addWidget(leaf_.content, 1);
}

void PageHolder::hold(QWidget* content) {
    delete std::exchange(content_, content);
    column_->addWidget(content);
    if (isVisible())
        applyZoom(*this, zoomOf(*this));
    content->show();
}

} // namespace petka
