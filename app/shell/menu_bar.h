#pragma once

#include <QMenuBar>
#include <QTimer>

#include <memory>

namespace petka {

/// A menu bar that can be collapsed for full screen. The Alt key, a call of `open` or the pointer at the top
/// edge then reveals it. It collapses to zero height, since a hidden bar's shortcuts do not work.
class MenuBar : public QMenuBar {
public:
    MenuBar();

    /// Estimates the bar's height in Qt's own widget style, without the cost of loading the font.
    static int heightFor(const QFont& font);

    void setCollapsed(bool tucked);
    void open();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Watcher;

    bool isTucked() const { return watcher_ != nullptr; }
    void watch(const QObject* watched, const QEvent& event);
    void setRevealed(bool revealed);
    void followPointer(int y);
    void leaveIfUnused();

    /// Filters all events while the bar is collapsed. QMenuBar would remove itself as a filter, so it cannot.
    std::unique_ptr<QObject> watcher_;
    bool revealed_ = false;
    bool altHeld_ = false;
    bool pointerOnIt_ = false;
    /// Times how long the pointer rests at the top edge, since in play it often just brushes the edge.
    QTimer edgeTimer_{this};
};

} // namespace petka
