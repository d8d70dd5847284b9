#include "common/widgets/symbol_icon.h"

#include "common/widgets/widgets.h"

#include <QAbstractButton>
#include <QIconEngine>

namespace petka {
namespace {

/// The icon is wider than the symbol, to leave a gap before the text.
constexpr QSize kIconSize{23, 20};

class SymbolEngine final : public QIconEngine {
public:
    SymbolEngine(const QWidget& button, Symbol symbol) : button_(button), symbol_(symbol) {}

    void paint(QPainter* painter, const QRect& area, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        const double half = area.height() / 2.0;
        drawSymbol(*painter, symbol_, area.topLeft() + QPointF(half, half), 0.82 * half,
                   button_.palette().buttonText().color());
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        return renderIcon(size, [&](QPainter& painter) { paint(&painter, {{}, size}, mode, state); });
    }

    QIconEngine* clone() const override { return new SymbolEngine(button_, symbol_); }

private:
    const QWidget& button_;
    Symbol symbol_;
};

} // namespace

void setSymbol(QAbstractButton& button, Symbol symbol) {
    button.setIcon(QIcon(new SymbolEngine(button, symbol)));
    button.setIconSize(kIconSize);
}

} // namespace petka
