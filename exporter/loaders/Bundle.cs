// The types of bundle.json, and a loader that needs no other package. `dossier export` writes this file.

using System.Collections.Generic;

namespace Dossier.Loading
{
    /// <summary>Reads JSON into dictionaries, lists, strings, longs, doubles and bools.</summary>
    internal sealed class Json
    {
        private const int Deepest = 512;
        private static readonly System.Globalization.CultureInfo Invariant = System.Globalization.CultureInfo.InvariantCulture;
        private readonly string text;
        private int at;

        private Json(string text) { this.text = text; }

        public static object Parse(string text)
        {
            var reader = new Json(text.TrimStart('\uFEFF') + "\0");
            var value = reader.ReadValue(0);
            reader.Expect('\0');
            return value;
        }

        public static object Field(Dictionary<string, object> record, string key)
        {
            object value;
            return record.TryGetValue(key, out value) ? value : null;
        }

        public static long? Whole(object json)
        {
            return json == null ? (long?)null : System.Convert.ToInt64(json, Invariant);
        }

        public static double? Number(object json)
        {
            return json == null ? (double?)null : System.Convert.ToDouble(json, Invariant);
        }

        /// <summary>A list that is missing is empty.</summary>
        public static List<T> ListOf<T>(object json, System.Converter<object, T> read)
        {
            return json == null ? new List<T>() : ((List<object>)json).ConvertAll(read);
        }

        /// <summary>A map that is missing is empty.</summary>
        public static Dictionary<string, T> MapOf<T>(object json, System.Converter<object, T> read)
        {
            var map = new Dictionary<string, T>();
            if (json == null) return map;
            foreach (var pair in (Dictionary<string, object>)json) map[pair.Key] = read(pair.Value);
            return map;
        }

        private System.FormatException Fault()
        {
            return new System.FormatException("The bundle is not JSON at character " + at + ". Export it again.");
        }

        private bool Takes(char wanted)
        {
            while (at < text.Length && char.IsWhiteSpace(text[at])) at++;
            if (at >= text.Length || text[at] != wanted) return false;
            at++;
            return true;
        }

        private void Expect(char wanted)
        {
            if (!Takes(wanted)) throw Fault();
        }

        private object ReadValue(int depth)
        {
            if (depth > Deepest) throw Fault();
            if (Takes('"')) return ReadString();
            if (Takes('[')) return ReadList(depth);
            if (Takes('{')) return ReadMap(depth);
            int start = at;
            while (char.IsLetterOrDigit(text[at]) || "+-.".IndexOf(text[at]) >= 0) at++;
            string word = text.Substring(start, at - start);
            if (word == "null") return null;
            if (word == "true" || word == "false") return word == "true";
            long whole;
            if (long.TryParse(word, System.Globalization.NumberStyles.AllowLeadingSign, Invariant, out whole)) return whole;
            double number;
            if (double.TryParse(word, System.Globalization.NumberStyles.Float, Invariant, out number)) return number;
            throw Fault();
        }

        private List<object> ReadList(int depth)
        {
            var list = new List<object>();
            if (Takes(']')) return list;
            do list.Add(ReadValue(depth + 1)); while (Takes(','));
            Expect(']');
            return list;
        }

        private Dictionary<string, object> ReadMap(int depth)
        {
            var map = new Dictionary<string, object>();
            if (Takes('}')) return map;
            do
            {
                Expect('"');
                string key = ReadString();
                Expect(':');
                map[key] = ReadValue(depth + 1);
            } while (Takes(','));
            Expect('}');
            return map;
        }

        private string ReadString()
        {
            var read = new System.Text.StringBuilder();
            for (char next = Next(); next != '"'; next = Next())
            {
                read.Append(next == '\\' ? ReadEscape() : next);
            }
            return read.ToString();
        }

        private char ReadEscape()
        {
            char letter = Next();
            if (letter == 'u') return (char)System.Convert.ToInt32(new string(new[] { Next(), Next(), Next(), Next() }), 16);
            int known = "bfnrt".IndexOf(letter);
            return known < 0 ? letter : "\b\f\n\r\t"[known];
        }

        private char Next()
        {
            if (text[at] == '\0') throw Fault();
            return text[at++];
        }
    }
}

namespace Dossier.Data
{
    public sealed partial class Bundle
    {
        /// <summary>Reads the text of bundle.json. It throws FormatException if that is no bundle of this format.</summary>
        public static Bundle Parse(string text)
        {
            var record = global::Dossier.Loading.Json.Parse(text) as Dictionary<string, object>;
            if (record == null || !record.ContainsKey("content") || !1L.Equals(global::Dossier.Loading.Json.Field(record, "format")))
            {
                throw new global::System.FormatException("This is no bundle of format 1. Export it and these types together.");
            }
            return new Bundle(record);
        }

        /// <summary>The same, from a file.</summary>
        public static Bundle Load(string path)
        {
            return Parse(global::System.IO.File.ReadAllText(path));
        }
    }

    /// <summary>A parsed expression: a plain value, a name, or an operator with its arguments.</summary>
    public sealed class Expression
    {
        public readonly long? Number;
        public readonly bool? Flag;
        public readonly string Name;
        public readonly string Op;
        public readonly List<Expression> Args;

        public Expression(object json)
        {
            Number = json as long?;
            Flag = json as bool?;
            var record = json as Dictionary<string, object> ?? new Dictionary<string, object>();
            Name = (string)global::Dossier.Loading.Json.Field(record, "name");
            Op = (string)global::Dossier.Loading.Json.Field(record, "op");
            Args = global::Dossier.Loading.Json.ListOf(global::Dossier.Loading.Json.Field(record, "args"), item => new Expression(item));
        }
    }
}
