judge::cases!(money_game::MoneyGame::play);
