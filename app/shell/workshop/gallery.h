#pragma once

#include "app/shell/workshop/buttons.h"
#include "common/game/info/game_info.h"

namespace petka::workshop {

/// A stage as a Gallery shows it.
struct Exhibit {
    QString id;
    Text name;
    Text note; ///< A line below the name, such as the maker.
    Picture picture;
    std::optional<int> face{};
    std::optional<Symbol> badge{};
    bool checked = false;
};

/// Returns the name and the picture of a stage's text. A damaged text gets a warning for its picture.
Exhibit exhibitOf(const GameInfo& game, const std::string& text);

/// Stages that stand on planks, a page at a time. Only the page on show is read and drawn.
class Gallery : public QWidget {
    Q_OBJECT

public:
    static constexpr int kColumns = 4;
    static constexpr int kOnPage = 2 * kColumns;

    Gallery();

    /// Shows `count` stages. `exhibitAt` is called for each as its page is shown.
    void display(int count, std::function<Exhibit(int)> exhibitAt);
    /// Turns to the page that has the stage with this index, and gives that stage the focus.
    void turnTo(int index);
    void rewind() { page_ = 0; }
    void turn(int pages);

signals:
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    class StageTile;

    int count_ = 0;
    int page_ = 0;
    int wheelEighths_ = 0; ///< The turn of the wheel that has not turned a page yet.
    std::function<Exhibit(int)> exhibitAt_;
    std::vector<StageTile*> tiles_;
    Pill* previous_ = makeToolButton("previous-page", Symbol::Previous, PHRASE("Records", "Previous page"));
    Pill* next_ = makeToolButton("next-page", Symbol::Next, PHRASE("Records", "Next page"));
};

} // namespace petka::workshop
