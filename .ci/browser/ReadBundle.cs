// Reads a bundle through the C# types that were exported with it. Each game has a symbol to compile it with.

using System;
using Dossier.Data;

static class ReadBundle
{
    static void Expect(object actual, object expected)
    {
        if (!Equals(actual, expected)) throw new Exception("Expected " + expected + ", and got " + actual);
    }

    static void Main(string[] arguments)
    {
        var bundle = Bundle.Load(arguments[0]);
        Expect(bundle.Hash.Length, 64);
#if expedition
        var slash = bundle.Content.Cards["slash"];
        Expect(slash.Cost.Number, 1L);
        Expect(slash.Effects[0].Damage.Amount.Number, 6L);
        Expect(slash.Upgrades[0].Effects[0].Damage.Amount.Number, 8L);
        Expect(slash.RulesText, "Deal 6 damage. Apply Bleeding 1.");
#elif unions
        var call = bundle.Content.Cards["call"];
        Expect(call.Class, "Mage \"\u00e9\" \U0001F0A1\n");
        Expect(call.Effects[0].Amount, 9007199254740993L);
        Expect(call.Effects[1].Amount, null);
        Expect(call.Effects[1].Token, "imp");
#endif
        foreach (var text in new[] { "", "{\"format\": 2, \"content\": {}}", "{\"format\": 1, \"content\": [" })
        {
            try
            {
                Bundle.Parse(text);
            }
            catch (FormatException)
            {
                continue;
            }
            throw new Exception("This was read as a bundle: " + text);
        }
    }
}
