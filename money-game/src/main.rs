fn main() {
    common::run(money_game::MoneyGame::try_play);
}
